// Pasted lists and test cases. The engine reads them.
import { getJson } from "./api.js";

/** @typedef {{from: string, to: string, words: string, lock: boolean}} Case */

/**
 * @param {string} text A list, or a whole test case.
 * @returns {Promise<{words: string[], from?: string, to?: string, lock?: boolean}>}
 */
export const readPasted = (text) => getJson("api/pasted", { text });

/**
 * The first of `texts` that is a judge's test case, or null.
 * @param {(string | null)[]} texts
 * @returns {Promise<Case | null>}
 */
export async function findCase(texts) {
  for (const text of texts) {
    // Every case has a list in brackets, so nothing else is worth a question.
    if (!text?.includes("[")) continue;
    const { from, to, words, lock = false } = await readPasted(text);
    if (from && to) return { from, to, words: words.join(","), lock };
  }
  return null;
}

/**
 * Submits a form as soon as something with a list is pasted into one of its boxes.
 * @param {HTMLFormElement} form
 */
export function submitOnPastedList(form) {
  form.addEventListener("paste", ({ clipboardData }) => {
    // A new event, because the browser would first insist on boxes that a case fills.
    const submit = () => form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
    if (clipboardData?.getData("text").includes("[")) setTimeout(submit);
  });
}

/**
 * Says what was read.
 * @param {string[]} words
 * @param {import("./language.js").Translate} t
 */
export function describeList(words, t) {
  const most = 12;
  const some = [...words.slice(0, most), ...(words.length > most ? ["…"] : [])].join(", ");
  return t(words.length > 0 ? "own.read" : "own.read.none", { n: words.length, words: some });
}
