// What the browser keeps of the Play tab, and what a saved file holds. Every later release must read
// formats 1 and 2.
import { recall, remember } from "../shared/storage.js";
import { isDay } from "./days.js";
import { BUILT_IN, isOver, seriesOf } from "./game.js";

const FORMAT = 2;

/** The fingerprint of the built-in list in the release that wrote format 1. */
const FORMAT_1_BUILT_IN = "58d6f7914852cc2e";

/** @typedef {import("./game.js").Game} Game */
/**
 * @typedef {object} Saved
 * @property {number} format
 * @property {boolean} knowsRules Whether "How to play" has been put away.
 * @property {boolean} coach Whether to point out a move that loses par.
 * @property {Record<string, string>} wishes The letters, steps and difficulty of a random puzzle.
 * @property {Game[]} games Of every series.
 */

/**
 * A series has one game for each day, and one for each round of any other pair.
 * @param {Game} game
 */
export const idOf = ({ series, round, puzzle: { date, from, to } }) =>
  JSON.stringify([series, date ?? [from, to, round]]);

/**
 * Format 1 kept one daily and one random game, and no times.
 * @param {any} old
 * @returns {Saved}
 */
function fromFormat1({ mode, coach, wishes, games }) {
  const converted = Object.entries(games).map(([kind, { moves, ...game }]) => ({
    ...game,
    series: seriesOf(game.list === FORMAT_1_BUILT_IN ? BUILT_IN : game.list, moves),
    round: 0,
    left: game.left.map((/** @type {number} */ fewest) => ({ fewest, forPar: fewest })),
    changed: Date.now() - (kind === mode ? 0 : 1),
    ended: isOver(game) ? game.puzzle.date : undefined,
  }));
  return { format: FORMAT, knowsRules: true, coach, wishes, games: converted };
}

/** @param {any} game */
function isGame({ series, list, puzzle, round, ladder, left, hint, hints, undos, changed, ended }) {
  const answers = [puzzle, puzzle.everyday ?? puzzle];
  const words = [puzzle.from, puzzle.to, ...ladder, ...answers.flatMap((each) => [...each.ladder])];
  const distances = left.flatMap((/** @type {any} */ to) => (to ? [to.fewest, to.forPar] : []));
  const numbers = [
    round,
    hints,
    undos,
    changed,
    ...answers.map((each) => each.steps),
    ...distances,
  ];
  return (
    [series, list, hint ? hint.step.word : "", ...words].every(
      (text) => typeof text === "string",
    ) &&
    numbers.every(Number.isInteger) &&
    [puzzle.date, ended].every((day) => day === undefined || isDay(day)) &&
    ["easy", "medium", "hard"].includes(puzzle.grade) &&
    ladder.length > 0 &&
    ladder.length === left.length
  );
}

/**
 * @param {string} text
 * @returns {Saved | null} Null if it is damaged, or in a format that is not known.
 */
export function parse(text) {
  try {
    const read = JSON.parse(text);
    const saved = read.format === 1 ? fromFormat1(read) : read;
    return saved.format === FORMAT && saved.wishes && saved.games.every(isGame) ? saved : null;
  } catch {
    return null;
  }
}

/** @type {Saved | null} What the browser would not keep. It lasts until the page is closed. */
let unkept = null;

/** @returns {Saved} */
export function load() {
  const fresh = { format: FORMAT, knowsRules: false, coach: false, wishes: {}, games: [] };
  return unkept ?? parse(recall("play") ?? "") ?? fresh;
}

/**
 * Changes what is stored at this moment, so that what another tab has saved stays.
 * @param {(saved: Saved) => Partial<Saved>} change
 * @returns {boolean} Whether the browser kept it.
 */
export function update(change) {
  const before = load();
  const saved = { ...before, ...change(before) };
  unkept = remember("play", JSON.stringify(saved)) ? null : saved;
  return unkept === null;
}

/**
 * Stores an older format in the present one. What cannot be read is set aside under another name.
 * @returns {boolean} Whether anything was set aside.
 */
export function migrate() {
  const text = recall("play");
  if (text === null) return false;
  const isUnread = parse(text) === null;
  if (isUnread) remember("play.unread", text);
  update(() => ({}));
  return isUnread;
}

/**
 * Of two copies of a game, a finished one is kept, or else the later.
 * @param {Game[]} ours
 * @param {Game[]} theirs
 */
export function merge(ours, theirs) {
  const games = new Map(ours.map((game) => [idOf(game), game]));
  for (const game of theirs) {
    const rival = games.get(idOf(game));
    const wins = !rival || (!isOver(rival) && (isOver(game) || game.changed >= rival.changed));
    if (wins) games.set(idOf(game), game);
  }
  return [...games.values()];
}

/**
 * The stored games of a series, the last played first.
 * @param {string} series
 */
export const gamesOf = (series) =>
  load()
    .games.filter((game) => game.series === series)
    .sort((a, b) => b.changed - a.changed);
