// A case's words as a graph: which are neighbours, and how far each is from the start.

/** @typedef {import("./languages.js").Case} Case */

/**
 * @param {Case} input
 * @param {{problem: number, older_form: boolean}} form In the older form the end need not be listed.
 */
export function graphOf({ from, to, words }, { problem, older_form: isOlder }) {
  const isLock = problem === 752;
  const listed = new Set(isOlder ? [...words, to] : words);
  const letters = new Set([from, to, ...words].join(""));
  /** @param {string} word Whether a ladder may step on it. */
  const isOpen = (word) => (isLock ? !listed.has(word) : listed.has(word) || word === from);

  /** @param {string} word Every spelling that is one move away, open or not. */
  const changes = (word) =>
    [...word].flatMap((old, at) =>
      (isLock ? [1, 9].map((turn) => String((Number(old) + turn) % 10)) : [...letters])
        .filter((letter) => letter !== old)
        .map((letter) => word.slice(0, at) + letter + word.slice(at + 1)),
    );

  const fromStart = new Map([[from, 0]]);
  for (const [word, distance] of fromStart) {
    for (const next of isOpen(word) ? changes(word) : []) {
      if (isOpen(next) && !fromStart.has(next)) fromStart.set(next, distance + 1);
    }
  }
  return { from, to, words, isLock, isOpen, changes, fromStart };
}

/** @typedef {ReturnType<typeof graphOf>} Graph */
