// Reads what runtime/tracer.py recorded: what each step did to the collections of words.

/**
 * @typedef {object} Value
 * @property {string} text
 * @property {string} [word]
 * @property {"queue" | "list" | "set" | "dict" | "buckets" | "object"} [kind]
 * @property {string[] | null} [words] Null if the collection holds other things than words.
 * @property {number[]} [numbers] For each word, the one number that it is paired with.
 */
/** @typedef {{line: number, variables: Record<string, number>}} Step */
/**
 * @typedef {object} Change
 * @property {number} at The step.
 * @property {string} name
 * @property {Value} value The collection afterwards.
 * @property {string[]} added
 * @property {string[]} removed
 * @property {boolean} isNew Whether the name had no collection before.
 */

/** The tracer's name for the words of a recursive function's open calls. */
export const CALLS = "(calls)";

/**
 * What is left of `words` when each of `others` has cancelled one.
 * @param {string[]} words
 * @param {string[]} others
 */
function without(words, others) {
  const left = [...words];
  for (const word of others) {
    if (left.includes(word)) left.splice(left.indexOf(word), 1);
  }
  return left;
}

/**
 * @param {Step[]} steps
 * @param {Value[]} values
 * @returns {Change[]}
 */
export function changesOf(steps, values) {
  /** @type {Map<string, Value>} */
  const last = new Map();
  return steps.flatMap(({ variables }, at) => {
    // A function's variables end with its call.
    for (const name of last.keys()) {
      if (!(name in variables) && name !== CALLS) last.delete(name);
    }
    return Object.entries(variables).flatMap(([name, index]) => {
      const [before, value] = [last.get(name), values[index]];
      if (!value.words || value === before) return [];
      last.set(name, value);
      const old = before?.words ?? [];
      const [added, removed] = [without(value.words, old), without(old, value.words)];
      return { at, name, value, added, removed, isNew: !before };
    });
  });
}
