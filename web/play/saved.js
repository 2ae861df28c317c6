// What the browser keeps of the Play tab. Every later release must read format 1.
import { recall, remember } from "../shared/storage.js";

const FORMAT = 1;

/**
 * @typedef {object} Saved
 * @property {number} format
 * @property {"daily" | "random"} mode
 * @property {boolean} coach Whether to point out a move that loses par.
 * @property {Record<string, string>} wishes The letters, steps and difficulty of a random puzzle.
 * @property {Partial<Record<"daily" | "random", import("./game.js").Game>>} games
 */

/** @param {any} game */
const isGame = (game) =>
  [game.list, game.puzzle.to, ...game.ladder, ...game.puzzle.ladder].every(
    (text) => typeof text === "string",
  ) &&
  [game.puzzle.steps, game.hints, game.undos, ...game.left].every(Number.isInteger) &&
  ["easy", "medium", "hard"].includes(game.puzzle.grade) &&
  game.ladder.length > 0 &&
  game.ladder.length === game.left.length;

/** @param {string} text */
function parse(text) {
  try {
    const saved = JSON.parse(text);
    const isSound = ["daily", "random"].includes(saved.mode) && saved.wishes;
    if (saved.format === FORMAT && isSound && Object.values(saved.games).every(isGame))
      return saved;
  } catch {
    // It is damaged, and is treated like a format that is not known.
  }
  return null;
}

/**
 * What cannot be read is set aside under another name, not overwritten.
 * @returns {{saved: Saved, setAside: boolean}}
 */
export function load() {
  const text = recall("play");
  const saved = text === null ? null : parse(text);
  if (saved) return { saved, setAside: false };
  if (text !== null) remember("play.unread", text);
  /** @type {Saved} */
  const fresh = { format: FORMAT, mode: "daily", coach: false, wishes: {}, games: {} };
  return { saved: fresh, setAside: text !== null };
}

/** @param {Saved} saved */
export const store = (saved) => remember("play", JSON.stringify(saved));
