// Words as letter tiles.
import { fill, html } from "./dom.js";
import { fetchLetters, hasLetters, lettersOf } from "./letters.js";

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
 * One line of a ladder: a label, a word's tiles and a note.
 * @param {string | number} label
 * @param {Node} tiles
 * @param {import("./dom.js").Child} note
 */
export const rungParts = (label, tiles, note = "") => [
  html("span", { class: "rung-number", "aria-hidden": "true" }, label),
  tiles,
  html("span", { class: "rung-note" }, note),
];

/**
 * A ladder's rungs, each numbered and beside what its step did.
 * @param {string[]} words
 */
export function rungsOf(words) {
  return words.map((word, at) => {
    const step = at === 0 ? { changed: [], note: "" } : describeStep(words[at - 1], word);
    return html("li", {}, rungParts(at, wordTiles(word, step.changed), step.note));
  });
}

/**
 * Makes the tiles in `element` narrow enough for the longest of `words`.
 * @param {HTMLElement} element
 * @param {string[]} words
 */
export function fitTiles(element, words) {
  const longest = words.reduce((most, word) => Math.max(most, lettersOf(word).length), 1);
  element.style.setProperty("--letters", String(longest));
}

/**
 * A ladder. If the letters of its words are yet to be fetched, it is drawn again when they come.
 * @param {string[]} words
 */
export function ladderTiles(words) {
  const list = html("ol", { class: "rungs fitted" });
  const draw = () => {
    fill(list, rungsOf(words));
    fitTiles(list, words);
  };
  draw();
  if (!words.every(hasLetters)) fetchLetters(words).then(draw, draw);
  return list;
}
