// Words as letter tiles.
import { html } from "./dom.js";

const segmenter = new Intl.Segmenter(undefined, { granularity: "grapheme" });

/** @param {string} word */
export const lettersOf = (word) => Array.from(segmenter.segment(word), ({ segment }) => segment);

/**
 * The words of typed text, split at commas and line ends. With `spaces`, at those too.
 * @param {string} text
 */
export function splitWords(text, { spaces = true } = {}) {
  const words = text.split(spaces ? /[\s,，、]/ : /[\n,，、]/).map((word) => word.trim());
  return [...new Set(words.filter(Boolean))];
}

/**
 * What one step did: the positions in `word` that are new, and a short note.
 * @param {string} before
 * @param {string} word
 */
export function describeStep(before, word) {
  const [old, now] = [lettersOf(before), lettersOf(word)];
  const differing = now.flatMap((letter, at) => (letter === old[at] ? [] : [at]));
  const at = differing[0] ?? now.length;
  if (now.length > old.length) return { changed: [at], note: `+ ${now[at]}` };
  if (now.length < old.length) return { changed: [], note: `− ${old[at]}` };
  return { changed: differing, note: differing.length === 1 ? `${old[at]} → ${now[at]}` : "⇄" };
}

/**
 * One word. The letters at `changed` are filled and underlined.
 * @param {string} word
 * @param {number[]} changed
 */
export function wordTiles(word, changed = []) {
  const tiles = lettersOf(word).map((letter, at) =>
    html("span", { class: changed.includes(at) ? "tile changed" : "tile" }, letter),
  );
  return html("span", { class: "tiles", role: "img", "aria-label": word, dir: "auto" }, tiles);
}

/**
 * A ladder, one numbered rung a word, each beside what its step did.
 * @param {string[]} words
 */
export function ladderTiles(words) {
  const rungs = words.map((word, at) => {
    const step = at === 0 ? { changed: [], note: "" } : describeStep(words[at - 1], word);
    return html(
      "li",
      {},
      html("span", { class: "rung-number", "aria-hidden": "true" }, at),
      wordTiles(word, step.changed),
      html("span", { class: "rung-note" }, step.note),
    );
  });
  const list = html("ol", { class: "rungs fitted" }, rungs);
  const longest = words.reduce((most, word) => Math.max(most, lettersOf(word).length), 1);
  list.style.setProperty("--letters", String(longest));
  return list;
}
