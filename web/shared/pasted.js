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

/** One of a case's values with its name, as in `endWord = "cog"`. */
const NAMED_VALUE = /(word|gene|target)["”]?\s*[=:]\s*["'“‘]/i;
/** A case's first two values, or most of them, with no names and no comma between. */
const TWO_ENDS = /^\s*["“][^"“”]+["”]\s+["“][^"“”]*["”]?\s*$/;
const UNCLOSED = /\[[^\]]*$/;

/** @param {string} text Whether it holds a list in brackets, or some of a case. */
const isStructured = (text) =>
  [/\[[^]|[^]\]/, NAMED_VALUE, TWO_ENDS].some((form) => form.test(text));

/**
 * For boxes in which `findCase` found nothing: whether one holds only a part of a case or a list.
 * @param {(string | null)[]} texts The two ends, and the list.
 */
export async function isCutShort([from, to, list]) {
  if ([from, to].some((end) => end && isStructured(end))) return true;
  if (!list || !isStructured(list)) return false;
  if ([UNCLOSED, NAMED_VALUE, TWO_ENDS].some((form) => form.test(list))) return true;
  // The engine takes the brackets off a whole list, however code writes it.
  return (await readPasted(list)).words.some((word) => /[[\]]/.test(word));
}

/**
 * A word without the quotation marks around it, and the comma that may have come with them. One
 * apostrophe may be part of the word.
 * @param {string} word
 */
export const unquote = (word) =>
  word.replace(/^[\s"`“”„「]+|[\s"`“”」,;]+$/g, "").replace(/^['‘](.+)['’]$/, "$1");

/**
 * A case or a list in brackets that is pasted into one of a form's boxes takes the place of what
 * the box held, and submits the form.
 * @param {HTMLFormElement} form
 */
export function submitOnPastedList(form) {
  // Unlike "paste", this event also comes from a drop, and from a phone keyboard's clipboard.
  form.addEventListener("beforeinput", (event) => {
    const { data, target: box } = event;
    if (!data || !event.cancelable || !isStructured(data)) return;
    if (!(box instanceof HTMLInputElement || box instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    box.value = box instanceof HTMLInputElement ? data.replace(/\s+/g, " ") : data;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    // A new event, because the browser would first insist on boxes that a case fills.
    form.dispatchEvent(new SubmitEvent("submit", { cancelable: true }));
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
