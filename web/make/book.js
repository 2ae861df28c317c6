// What a setter can do to a draft. Each function gives a new one, and touches no other puzzle.
import { getJson } from "../shared/api.js";
import { fetchLetters, lettersOf } from "../shared/letters.js";
import { splitWords } from "../shared/tiles.js";
import { askPack, endsOf, packText } from "./pack.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Puzzle} Puzzle */
/** @typedef {import("./draft.js").Wishes} Wishes */
/** @typedef {import("../shared/api.js").Query} Query */
/**
 * The engine's verdict on one word of an answer.
 * @typedef {object} Rung
 * @property {string} word As it was read.
 * @property {string | null} fault
 * @property {boolean} fit
 * @property {string | null} clue The engine's own.
 * @property {string | null} gives_away A hidden word that the setter's clue holds.
 * @property {string[]} choices The words that could stand in its place.
 */

/** A replacement is the best of this many new puzzles. */
const CANDIDATES = 12;
/** The engine draws puzzles from the built-in words of this level or below. */
const FAMILIAR_LEVEL = 35;

/** @param {Wishes} wishes */
export const takesWords = ({ source }) => ["ends", "through", "pairs"].includes(source);

/** @param {Draft} draft */
const listOptions = ({ rules, banned }) => ({ ...rules, avoid: banned.length > 0 && banned });

/**
 * @param {Wishes} wishes
 * @returns {Query}
 */
function shapeOf({ source, words, letters, steps }) {
  if (source === "pairs") return { pairs: words };
  const shape = { steps: steps || null, related: source === "related" };
  if (source === "related" || source === "any") return { ...shape, letters: letters || null };
  return { ...shape, [source]: splitWords(words.replace(/[;；]/g, ",")).join("\n") };
}

/**
 * @param {Draft} draft
 * @param {Query} shape
 */
const askPuzzles = (draft, shape) => askPack({ ...listOptions(draft), clues: true, ...shape });

/**
 * A whole new set of puzzles, as the draft's wishes ask. There may be fewer, or none.
 * @param {Draft} draft
 */
export async function drawAll(draft) {
  const { wishes } = draft;
  const rules = { moves: wishes.moves, children: wishes.audience === "children" };
  const size = wishes.source === "pairs" ? {} : { number: wishes.number, order: "difficulty" };
  const { puzzles, notes } = await askPuzzles({ ...draft, rules }, { ...shapeOf(wishes), ...size });
  return { draft: { ...draft, rules, puzzles, isEdited: false }, notes };
}

/**
 * Adds puzzles at the end, or takes them from there, until there are as many as are wished for.
 * @param {Draft} draft
 */
export async function resize(draft) {
  const { wishes, puzzles } = draft;
  const number = wishes.number - puzzles.length;
  if (number <= 0) return { draft: { ...draft, puzzles: puzzles.slice(0, wishes.number) } };
  const shape = { ...shapeOf(wishes), number, order: "difficulty", exclude: packText(puzzles) };
  const more = await askPuzzles(draft, shape);
  return { draft: { ...draft, puzzles: [...puzzles, ...more.puzzles] }, notes: more.notes };
}

/**
 * @param {Draft} draft
 * @param {Puzzle[]} puzzles
 */
const withPuzzles = (draft, puzzles) => ({ ...draft, puzzles, isEdited: true });

/**
 * @param {Draft} draft
 * @param {number} at
 * @param {Partial<Puzzle>} change
 */
export const withPuzzle = (draft, at, change) =>
  withPuzzles(draft, draft.puzzles.with(at, { ...draft.puzzles[at], ...change }));

/**
 * @param {Draft} draft
 * @param {number} at
 */
export function withoutPuzzle(draft, at) {
  const puzzles = draft.puzzles.toSpliced(at, 1);
  return withPuzzles({ ...draft, wishes: { ...draft.wishes, number: puzzles.length } }, puzzles);
}

/**
 * The same puzzles in another order. Any dates stay where they were.
 * @param {Draft} draft
 * @param {Puzzle[]} puzzles
 */
const reordered = (draft, puzzles) =>
  withPuzzles(
    draft,
    puzzles.map((puzzle, at) => ({ ...puzzle, date: draft.puzzles[at].date })),
  );

/**
 * @param {Draft} draft
 * @param {number} from
 * @param {number} to
 */
export const moved = (draft, from, to) =>
  reordered(draft, draft.puzzles.toSpliced(from, 1).toSpliced(to, 0, draft.puzzles[from]));

/**
 * Has the engine grade each puzzle afresh, and write the clues that are missing.
 * @param {Draft} draft
 */
export async function completed(draft) {
  const asked = { pairs: packText(draft.puzzles), ...draft.rules, clues: true };
  const byAnswer = new Map((await askPack(asked)).puzzles.map((each) => [`${each.answer}`, each]));
  const puzzles = draft.puzzles.map((puzzle) => byAnswer.get(`${puzzle.answer}`) ?? puzzle);
  return { ...draft, puzzles };
}

/** @param {Draft} draft */
export async function easiestFirst(draft) {
  const { puzzles } = await completed(draft);
  return reordered(
    draft,
    puzzles.toSorted((a, b) => a.difficulty - b.difficulty),
  );
}

/**
 * Requests for a puzzle like `old`, the most alike first.
 * @param {Wishes} wishes
 * @param {Puzzle} old
 * @returns {Promise<Query[]>}
 */
async function shapesLike(wishes, { answer }) {
  await fetchLetters([answer[0]]);
  const alike = { letters: lettersOf(answer[0]).length, steps: answer.length - 1 };
  if (wishes.source === "pairs" || (takesWords(wishes) && !wishes.words.trim())) return [alike];
  const wished = shapeOf(wishes);
  if (wishes.source === "through") {
    const visited = splitWords(`${wished.through}`.toLowerCase()).filter((w) => answer.includes(w));
    return [{ ...wished, through: visited.join("\n") || null, number: 1 }, alike];
  }
  const sized = wishes.source === "ends" ? { steps: alike.steps } : alike;
  return [{ ...wished, ...sized }, wished, alike];
}

/**
 * Puts a new puzzle in the place of one: if it can, with ends that are new to the book, the same
 * par, and about as hard. Null if there is none.
 * @param {Draft} draft
 * @param {number} at
 */
export async function replaced(draft, at) {
  const old = draft.puzzles[at];
  const ends = new Set(draft.puzzles.flatMap((puzzle) => Object.values(endsOf(puzzle))));
  /** @param {Puzzle} puzzle */
  const unlikeness = (puzzle) =>
    1000 * Object.values(endsOf(puzzle)).filter((word) => ends.has(word)).length +
    100 * Math.abs(puzzle.answer.length - old.answer.length) +
    Math.abs(puzzle.difficulty - old.difficulty);
  for (const shape of await shapesLike(draft.wishes, old)) {
    const asked = { number: CANDIDATES, exclude: packText(draft.puzzles), ...shape };
    const { puzzles } = await askPuzzles(draft, asked).catch((error) => {
      if (!error.refusal) throw error;
      return { puzzles: [] };
    });
    const [best] = puzzles.toSorted((a, b) => unlikeness(a) - unlikeness(b));
    if (best) return withPuzzle(draft, at, { ...best, title: old.title, date: old.date });
  }
  return null;
}

/**
 * Checks an answer and its clues.
 * @param {Draft} draft
 * @param {Pick<Puzzle, "answer" | "clues">} puzzle
 * @returns {Promise<{valid: boolean, rungs: Rung[]}>}
 */
export const checkRungs = (draft, { answer, clues }) =>
  getJson("api/rungs", {
    word: answer,
    clue: clues.map((clue) => clue ?? ""),
    ...listOptions(draft),
  });

/**
 * The least change that rids a puzzle of a word that is now banned: a familiar word on that rung,
 * or else another answer between the same ends. Null if neither will do.
 * @param {Draft} draft
 * @param {Puzzle} puzzle
 * @param {string} word
 */
async function mended(draft, puzzle, word) {
  const at = puzzle.answer.indexOf(word);
  if (at === 0 || at === puzzle.answer.length - 1) return null;
  const [other] = (await checkRungs(draft, puzzle)).rungs[at].choices;
  const [entry] = other ? (await getJson("api/lookup", { word: other })).words : [];
  const isFamiliar = entry && (entry.level ?? 0) <= FAMILIAR_LEVEL;
  const tried = isFamiliar
    ? { ...puzzle, answer: puzzle.answer.with(at, other), clues: puzzle.clues.with(at, null) }
    : puzzle;
  const [fresh] = (await askPuzzles(draft, { pairs: packText([tried]) })).puzzles;
  // A chain takes the long way on purpose, and a new answer would cut it short.
  return fresh && fresh.answer.length >= puzzle.answer.length ? fresh : null;
}

/**
 * Keeps a word out of this book and of puzzles yet to be drawn. `changed` has the places, before
 * the ban, of the puzzles that held it. One that nothing can replace is taken out.
 * @param {Draft} before
 * @param {string} word
 */
export async function withBan(before, word) {
  /** @type {Draft} */
  let draft = { ...before, banned: [...new Set([...before.banned, word])] };
  const changed = before.puzzles.flatMap(({ answer }, at) => (answer.includes(word) ? [at] : []));
  for (const at of changed.toReversed()) {
    const puzzle = await mended(draft, draft.puzzles[at], word);
    draft = puzzle
      ? withPuzzle(draft, at, puzzle)
      : ((await replaced(draft, at)) ?? withoutPuzzle(draft, at));
  }
  return { draft, changed };
}
