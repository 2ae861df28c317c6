// One game, as plain data that can be stored. The server is the only judge of words and distances.
import { getJson } from "../shared/api.js";

/** @typedef {{word: string, edit: string, position: number}} Step */
/**
 * @typedef {object} Game
 * @property {string} list The fingerprint of the word list that set it.
 * @property {string} moves
 * @property {{from: string, to: string, steps: number, ladder: string[], grade: string, date?: string}} puzzle
 * @property {string[]} ladder The player's, so far.
 * @property {number[]} left The fewest steps from each of those words.
 * @property {{step: Step, showsWord: boolean} | null} hint For the last of them.
 * @property {number} hints
 * @property {number} undos
 * @property {boolean} gaveUp
 */

/** @param {Game} game */
export const lastWord = ({ ladder }) => ladder[ladder.length - 1];
/** @param {Game} game */
export const isWon = (game) => lastWord(game) === game.puzzle.to;
/** @param {Game} game */
export const isOver = (game) => game.gaveUp || isWon(game);

/** The reader's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * @param {import("../shared/api.js").Query} request
 * @returns {Promise<Game | null>} Null if no such puzzle exists.
 */
export async function newGame(request) {
  const { list, options, puzzles } = await getJson("api/puzzle", request);
  if (puzzles.length === 0) return null;
  const [puzzle] = puzzles;
  const start = { ladder: [puzzle.from], left: [puzzle.steps], hint: null, hints: 0, undos: 0 };
  return { list, moves: options.moves, puzzle, ...start, gaveUp: false };
}

/**
 * Whether the server still has the words and moves that `game` was set with.
 * @param {Game} game
 */
export async function isStillValid({ list, moves }) {
  const pack = await getJson("api/puzzle", { steps: 1 });
  return pack.list === list && pack.options.moves === moves;
}

/**
 * @param {Game} game
 * @param {string} typed
 * @returns {Promise<Game | {fault: string, word: string}>}
 */
export async function move(game, typed) {
  const step = new URLSearchParams([lastWord(game), typed].map((word) => ["word", word]));
  const verdict = await getJson(`api/check?${step}`);
  const word = verdict.ladder[1];
  if (!verdict.valid) return { fault: word === lastWord(game) ? "same" : verdict.reason, word };
  const { steps } = await getJson("api/hint", { word, to: game.puzzle.to });
  return { ...game, ladder: [...game.ladder, word], left: [...game.left, steps], hint: null };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function undo(game) {
  if (game.ladder.length === 1) return game;
  const [ladder, left] = [game.ladder.slice(0, -1), game.left.slice(0, -1)];
  return { ...game, ladder, left, hint: null, undos: game.undos + 1 };
}

/**
 * The first hint at a word says where to look, and the second gives the next word.
 * @param {Game} game
 * @returns {Promise<Game>}
 */
export async function askHint(game) {
  if (game.hint?.showsWord) return game;
  const { best } = await getJson("api/hint", { word: lastWord(game), to: game.puzzle.to });
  return { ...game, hint: { step: best, showsWord: game.hint !== null }, hints: game.hints + 1 };
}

/**
 * For each step: -1 if it came nearer the goal, 0 if no nearer, 1 if it went further.
 * @param {Game} game
 */
export const drifts = ({ left }) => left.slice(1).map((steps, at) => Math.sign(steps - left[at]));
