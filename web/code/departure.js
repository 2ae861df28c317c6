// The first step at which a recorded run departs from a right search.
//
// Right solutions differ widely, so a rule is asked only about a run that is known to have gone
// wrong in the way that the rule could explain.
import { lineOf } from "./languages.js";
import { CALLS } from "./recording.js";

/** @typedef {import("./recording.js").Change} Change */
/** @typedef {import("./graph.js").Graph} Graph */
/** @typedef {{at: number, key: string, values: Record<string, string | number>}} Departure */

/** A line that takes from a list, where another may only start it afresh. */
const TAKING = /pop|\bdel\b|\.get\(|\[1:\]/;

/**
 * Whether a list grows and shrinks behind one first word, as backtracking builds a ladder.
 * @param {Change[]} changes
 */
function isLadderInProgress(changes) {
  const held = changes.map(({ value }) => value.words ?? []).filter((words) => words.length > 0);
  return held.some((words) => words.length > 1) && held.every(([first]) => first === held[0][0]);
}

/**
 * The changes to the queues and stacks: the lists from which words are taken one at a time.
 * @param {Change[]} changes
 * @param {(at: number) => string} lineAt The source of a step's line.
 */
function inWorklists(changes, lineAt) {
  const takings = changes.filter(
    ({ at, name, value: { kind }, removed }) =>
      name !== CALLS &&
      (kind === "queue" || kind === "list") &&
      removed.length === 1 &&
      TAKING.test(lineAt(at)),
  );
  // The word list may be taken from too, but a search's own list starts with its ends alone.
  const names = new Set(takings.map(({ name }) => name));
  for (const { name, added, isNew } of changes) {
    if (isNew && added.length > 2) names.delete(name);
  }
  for (const name of names) {
    if (isLadderInProgress(changes.filter((each) => each.name === name))) names.delete(name);
  }
  return changes.filter(({ name }) => names.has(name));
}

/**
 * @param {Change[]} changes
 * @returns {Generator<Departure>}
 */
function* repeats(changes) {
  const held = new Set();
  for (const { at, name, added } of changes) {
    for (const word of added) {
      const key = name === CALLS ? "revisits" : "requeues";
      if (held.has(`${name} ${word}`)) yield { at, key, values: { name, word } };
      held.add(`${name} ${word}`);
    }
  }
}

/**
 * Steps onto an unlisted end, or goes on from a dead end. A right search may queue a dead end, and
 * drop it when its turn comes.
 * @param {Change[]} changes
 * @param {Graph} graph
 * @returns {Generator<Departure>}
 */
function* shutWords(changes, { to, isOpen, isLock }) {
  /** @type {Set<string | undefined>} */
  const used = new Set([to]);
  /** @type {Map<string, string>} */
  const lastTaken = new Map();
  for (const { name, value, added, removed } of changes) {
    if (removed.length > 0) lastTaken.set(name, removed[0]);
    if (added.length > 0) used.add(name === CALLS ? value.words?.at(-2) : lastTaken.get(name));
  }
  for (const { at, name, added } of changes) {
    const word = added.find((each) => !isOpen(each) && used.has(each));
    if (word) yield { at, key: isLock ? "dead_end" : "unlisted", values: { name, word } };
  }
}

/**
 * Whether some list begins with the far end.
 * @param {Change[]} changes
 * @param {Graph} graph
 */
function isTwoEnded(changes, { to }) {
  const names = new Set(changes.map(({ name }) => name));
  return [...names].some((name) =>
    changes.find((each) => each.name === name && each.added.length > 0)?.added.includes(to),
  );
}

/**
 * Takes a word before a nearer one that has not had its turn.
 * @param {Change[]} changes
 * @param {Graph} graph
 * @returns {Generator<Departure>}
 */
function* overtakings(changes, { fromStart }) {
  const taken = new Set();
  for (const { at, value, added, removed } of changes) {
    if (removed.length !== 1 || added.length > 0) continue;
    const [word] = removed;
    taken.add(word);
    const other = value.words?.find(
      (each) => !taken.has(each) && (fromStart.get(each) ?? Infinity) < (fromStart.get(word) ?? 0),
    );
    if (other) yield { at, key: "overtakes", values: { word, other } };
  }
}

/**
 * Pairs a word with another number than its distance, counted as the start's own number is. The
 * numbers are taken for distances only if the last that matters is as far out as the answer.
 * @param {Change[]} changes
 * @param {Graph} graph
 * @param {number} excess Of the answer over the right one.
 * @returns {Departure[]}
 */
function miscounts(changes, { from, to, fromStart }, excess) {
  const first = changes.find(({ value }) => value.words?.[0] === from && value.numbers?.length);
  const base = first?.value.numbers?.[0] ?? 0;
  /** @type {Map<string, {at: number, got: number, expected: number}>} Each word's first. */
  const numbers = new Map();
  let lastTaken = from;
  for (const { at, value, added, removed } of changes.filter(({ name }) => name === first?.name)) {
    lastTaken = removed[0] ?? lastTaken;
    for (const word of added.filter((each) => !numbers.has(each))) {
      const got = value.numbers?.[value.words?.indexOf(word) ?? 0] ?? NaN;
      numbers.set(word, { at, got, expected: base + (fromStart.get(word) ?? NaN) });
    }
  }
  const last = numbers.get(to) ?? numbers.get(lastTaken);
  if (!last || last.got - last.expected !== excess) return [];
  return [...numbers]
    .filter(([, { got, expected }]) => Math.abs(got - expected) > 0)
    .map(([word, { at, ...values }]) => ({ at, key: "miscounts", values: { word, ...values } }));
}

/**
 * Recurses to a word by a longer way than the shortest.
 * @param {Change[]} calls
 * @param {Graph} graph
 * @returns {Generator<Departure>}
 */
function* detours(calls, { from, fromStart }) {
  for (const { at, value, added } of calls) {
    const way = value.words ?? [];
    const [word, got] = [way[way.length - 1], way.length - 1];
    const expected = fromStart.get(word) ?? got;
    if (way[0] === from && added.length > 0 && got > expected) {
      yield { at, key: "detour", values: { word, got, expected } };
    }
  }
}

/**
 * Takes a word of a shortest ladder, and never queues the next.
 * @param {Change[]} changes
 * @param {string[]} ladder
 * @returns {Generator<Departure>}
 */
function* misses(changes, ladder) {
  const queued = new Set(changes.flatMap(({ added }) => added));
  const gap = ladder.findIndex((word) => !queued.has(word));
  const [word, other] = [ladder[gap - 1], ladder[gap]];
  const taking = changes.find(({ removed }) => removed.includes(word));
  if (taking) yield { at: taking.at, key: "misses", values: { word, other } };
}

/**
 * @param {any} run The tracer's recording, with what `ladder_check` says of its reply.
 * @param {Change[]} changes
 * @param {Graph} graph
 * @param {boolean} isSlow Whether the judge found the solution to run on, on some other case.
 * @returns {Departure | null}
 */
export function departureOf(run, changes, graph, isSlow) {
  const { reply, is_right: isRight, is_cut: isCut, steps, ladder, got, expected } = run;
  const lines = run.source.split("\n");
  const waiting = inWorklists(changes, (at) => lines[steps[at].line - 1]);
  const calls = changes.filter(({ name }) => name === CALLS);
  const runsOn = /^!(time|memory)|RecursionError/.test(reply);
  const isWrong = reply.startsWith("=") && !isRight;
  const saysNone = /^=(-1)?$/.test(reply) || (reply === "=0" && run.problem === 127);
  // Listing every ladder comes to a word once for each ladder through it.
  const mayRevisit = run.problem === 126 && !runsOn;
  // A search from both ends, or best first, rightly takes words in another order.
  const isByLevel = !isTwoEnded(waiting, graph) && !/heappop|PriorityQueue/.test(run.source);
  const inOrder = isByLevel ? waiting : [];

  const found = [
    ...(runsOn || isSlow ? repeats(mayRevisit ? waiting : [...waiting, ...calls]) : []),
    ...(isWrong && !saysNone ? shutWords([...waiting, ...calls], graph) : []),
    ...(isWrong && ladder.length > 0 && !saysNone
      ? [
          ...overtakings(inOrder, graph),
          ...miscounts(inOrder, graph, got - expected),
          ...detours(calls, graph),
        ]
      : []),
    ...(isWrong && saysNone && !isCut ? misses(waiting, ladder) : []),
  ];
  if (found.length > 0) return found.reduce((first, each) => (each.at < first.at ? each : first));
  if (isRight || isCut || runsOn) return null;
  const line = lineOf(run.detail);
  const fault = steps.findLastIndex((/** @type {any} */ step) => step.line === line);
  const at = fault >= 0 ? fault : steps.length - 1;
  return { at, key: isWrong ? "returns" : "crashes", values: { got, expected } };
}
