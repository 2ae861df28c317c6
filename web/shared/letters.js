// A word's letters, as the engine cuts them. Browsers disagree with it, and with each other.
import { getJson, recorded } from "./api.js";

const ASCII = /^[ -~]*$/;

/** @type {Map<string, string[]>} */
const known = new Map();

/** @param {string} word */
export const hasLetters = (word) => ASCII.test(word) || known.has(word);

/**
 * Makes `lettersOf` ready for these words.
 * @param {string[]} words
 */
export async function fetchLetters(words) {
  const wanted = words.filter((word) => !hasLetters(word));
  if (wanted.length === 0 || recorded) return;
  const { letters } = await getJson("api/letters", { word: wanted });
  for (const word of wanted) known.set(word, letters[word]);
}

/**
 * A word that has not been fetched stays in one piece.
 * @param {string} word
 */
export const lettersOf = (word) => (ASCII.test(word) ? [...word] : (known.get(word) ?? [word]));
