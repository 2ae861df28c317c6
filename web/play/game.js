// One game, as plain data that can be stored. The engine is the only judge of words and distances.
import { getAbout, getJson, getOnce } from "../shared/api.js";

/** @typedef {{word: string, edit: string, position: number}} Step */
/** @typedef {{fewest: number, forPar: number} | null} Left Null if no ladder leads on. */
/**
 * @typedef {object} Puzzle
 * @property {string} from
 * @property {string} to
 * @property {number} steps
 * @property {string[]} ladder
 * @property {{steps: number, ladder: string[]} | null} [everyday]
 * @property {string} grade
 * @property {string} [date]
 */
/**
 * @typedef {object} Game
 * @property {string} series See `seriesOf`.
 * @property {string} list The fingerprint of the word list that last judged it.
 * @property {Puzzle} puzzle
 * @property {number} round How many games of this pair were finished before it.
 * @property {string[]} ladder The player's, so far.
 * @property {Left[]} left The steps left from each of those words.
 * @property {{step: Step, showsWord: boolean} | null} hint For the last of them.
 * @property {number} hints
 * @property {number} undos
 * @property {boolean} gaveUp
 * @property {number} changed The time of its last change; 0 before the first.
 * @property {string} [ended] The day on which it was won or given up.
 */
/**
 * What is being served.
 * @typedef {object} Setup
 * @property {string} series
 * @property {string} list
 * @property {string} moves
 * @property {boolean} isBuiltIn
 * @property {number | null} letters To ask for, if the list's usual length makes a poor game.
 * @property {import("../shared/api.js").Dailies} [pack]
 */

/** Stands for the built-in list of any release, so that games and streaks outlast an upgrade. */
export const BUILT_IN = "built-in";

/**
 * Games and statistics are kept apart for each list and set of moves, and for dailies from a pack.
 * @param {string} list A fingerprint, or BUILT_IN.
 * @param {string} moves
 */
export const seriesOf = (list, moves, hasPack = false) =>
  `${list} ${moves}${hasPack ? " pack" : ""}`;

/** @returns {Promise<Setup>} */
export async function getSetup() {
  const [{ moves, pack }, served] = await Promise.all([getAbout(), getOnce("api/game")]);
  const { list, built_in: isBuiltIn, letters } = served;
  const series = seriesOf(isBuiltIn ? BUILT_IN : list, moves, Boolean(pack));
  return { series, list, moves, isBuiltIn, letters, pack };
}

/** @param {Game} game */
export const lastWord = ({ ladder }) => ladder[ladder.length - 1];
/** @param {Game} game */
export const isWon = (game) => lastWord(game) === game.puzzle.to;
/** @param {Game} game */
export const isOver = (game) => game.gaveUp || isWon(game);
/** @param {Game} game */
export const isUnderWay = (game) => game.ladder.length + game.hints > 1 && !isOver(game);
/** @param {Game} game */
export const isBegun = (game) => isUnderWay(game) || isOver(game) || game.undos > 0;
/** @param {Puzzle} puzzle */
export const parOf = ({ steps, everyday }) => everyday?.steps ?? steps;
/** @param {Puzzle} puzzle */
export const hasTwoPars = (puzzle) => parOf(puzzle) > puzzle.steps;
/** @param {Game} game */
export const overPar = ({ ladder, puzzle }) => ladder.length - 1 - parOf(puzzle);

/**
 * @param {import("../shared/api.js").Query} request
 * @param {Setup} setup
 * @returns {Promise<Game | null>} Null if no such puzzle exists.
 */
export async function newGame(request, { series, list }) {
  const [puzzle] = (await getJson("api/puzzle", request)).puzzles;
  if (!puzzle) return null;
  const left = [{ fewest: puzzle.steps, forPar: parOf(puzzle) }];
  const start = { hint: null, hints: 0, undos: 0, gaveUp: false, changed: 0 };
  return { series, list, puzzle, round: 0, ladder: [puzzle.from], left, ...start };
}

/**
 * The goal may have left the list since the game began, so it need not be listed.
 * @param {string} word
 * @param {string} to
 */
const wayOn = (word, to, everyday = false) =>
  getJson("api/hint", { word, to, everyday, "any-end": true });

/**
 * @param {string} word
 * @param {Puzzle} puzzle
 * @returns {Promise<Left>}
 */
async function stepsLeft(word, puzzle) {
  const { steps: fewest } = await wayOn(word, puzzle.to);
  if (fewest === null) return null;
  const everyday = hasTwoPars(puzzle) ? await wayOn(word, puzzle.to, true) : null;
  return { fewest, forPar: everyday?.steps ?? fewest };
}

/**
 * Brings par and the steps left into line with a list that has changed. If the list no longer joins
 * the ends, the puzzle stays as it was set.
 * @param {Game} game
 * @param {Setup} setup
 * @returns {Promise<Game>}
 */
export async function rejudge(game, { list }) {
  if (game.list === list || isOver(game)) return game;
  const { from, to } = game.puzzle;
  const { found, steps, ladder, everyday } = await getJson("api/solve", {
    from,
    to,
    "any-end": true,
  });
  const puzzle = found ? { ...game.puzzle, steps, ladder, everyday } : game.puzzle;
  const left = await Promise.all(game.ladder.map((word) => stepsLeft(word, puzzle)));
  return { ...game, list, puzzle, left, hint: null };
}

/**
 * @param {Game} game
 * @param {string} typed
 * @returns {Promise<Game | {fault: string, word: string}>}
 */
export async function move(game, typed) {
  const step = { word: [lastWord(game), typed] };
  let verdict = await getJson("api/check", step);
  const word = verdict.ladder[1];
  // The words of the puzzle's own answer count, even if they have left the list.
  if (verdict.reason === "not_in_list" && game.puzzle.ladder.includes(word)) {
    verdict = await getJson("api/check", { ...step, "any-end": true });
  }
  if (!verdict.valid) return { fault: word === lastWord(game) ? "same" : verdict.reason, word };
  const left = [...game.left, await stepsLeft(word, game.puzzle)];
  return { ...game, ladder: [...game.ladder, word], left, hint: null };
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
 * The first hint at a word says where to look, and the second gives the next word. They follow
 * everyday words; failing that any words; failing that the puzzle's own answer.
 * @param {Game} game
 * @returns {Promise<Game | {fault: string, word: string}>}
 */
export async function askHint(game) {
  if (game.hint?.showsWord) return game;
  const [word, { to, ladder }] = [lastWord(game), game.puzzle];
  const next = ladder.includes(word) && ladder[ladder.indexOf(word) + 1];
  const step =
    (await wayOn(word, to, true)).best ??
    (await wayOn(word, to)).best ??
    (next && (await wayOn(word, next)).best);
  if (!step) return { fault: "dead_end", word };
  return { ...game, hint: { step, showsWord: game.hint !== null }, hints: game.hints + 1 };
}

/**
 * For each step: -1 if it came nearer the goal by either par, 0 if no nearer, 1 if it went further.
 * @param {Game} game
 */
export function drifts({ left }) {
  return left.slice(1).map((after, at) => {
    const before = left[at];
    if (!before || !after) return after ? -1 : 0;
    return after.fewest < before.fewest ? -1 : Math.sign(after.forPar - before.forPar);
  });
}
