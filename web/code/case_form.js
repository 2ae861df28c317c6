// The boxes for a case to watch. A test case from LeetCode may be pasted into any of them.
import { field, html, wordInput } from "../shared/dom.js";
import { findCase, isCutShort, submitOnPastedList } from "../shared/pasted.js";

/** @typedef {import("./languages.js").Case} Case */

/** @param {string} text */
const wordsIn = (text) => [...new Set(text.match(/[^\s,;"'“”‘’[\]]+/g))];

/**
 * @param {Case} example
 * @param {boolean} isLock
 * @param {() => void} onSubmit
 * @param {import("../shared/language.js").Translate} t
 */
export function caseForm(example, isLock, onSubmit, t) {
  const boxes = ["from", "to", "words"].map((name) => wordInput(name, ""));
  const labels = ["from", "to", isLock ? "dead_ends" : "words"];

  /** @param {Case} input */
  function write({ from, to, words }) {
    [from, to, words.join(" ")].forEach((text, at) => (boxes[at].value = text));
    return { from, to, words };
  }

  /** @returns {Promise<Case>} */
  async function read() {
    const texts = boxes.map(({ value }) => value);
    const found = await findCase(texts);
    if (!found && (await isCutShort(texts))) throw new Error(t("own.cut_short"));
    const [from, to, words] = (found ? [found.from, found.to, found.words] : texts).map(wordsIn);
    if (from.length !== 1 || to.length !== 1) throw new Error(t("code.watch.two_ends"));
    return write({ from: from[0], to: to[0], words });
  }

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  const element = html(
    "form",
    { class: "card case-form", onsubmit },
    html("h2", {}, t("code.watch")),
    boxes.map((box, at) => field(t(`code.case.${labels[at]}`), box)),
    html("button", { id: "watch" }, t("code.watch.go")),
  );
  submitOnPastedList(element);
  write(example);
  return { element, read, write };
}
