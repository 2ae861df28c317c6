// Where traces come from: the server, or the recordings in an exported page.
import { getAbout, getJson, getOnce, recorded } from "../shared/api.js";

export const METHODS = ["exhaustive", "scan", "alphabet", "wildcard", "bidirectional"];

/** The name of the question that is not an example. */
export const OWN = "own";

/**
 * @typedef {object} Question
 * @property {string} name An example's, or OWN.
 * @property {string} from
 * @property {string} to
 * @property {string[] | null} words The list, or the lock's dead ends. Null is the server's list.
 * @property {string[]} [avoid]
 * @property {boolean} [lock]
 */

/** @returns {Promise<Question[]>} In an exported page, its author's question comes first. */
export async function readyQuestions() {
  const examples = Object.entries(await getOnce("learn/examples.json"));
  const questions = examples.map(([name, example]) => ({ name, ...example }));
  if (!recorded) {
    const [from, to] = (await getAbout()).sample;
    return from ? [...questions, { name: "dictionary", from, to, words: null }] : questions;
  }
  const own = recorded.questions[OWN][recorded.method];
  // It does not name the avoided words: its author may not want a class to see them.
  const lock = recorded.method === "lock";
  return [{ name: OWN, from: own.from, to: own.to, words: null, lock }, ...questions];
}

/**
 * @param {Question} question
 * @param {string} what A method, "lock", "compare" or "layers".
 */
export async function lookUp({ name, from, to, words, avoid = [] }, what) {
  if (recorded) return recorded.questions[name][what];
  if (what === "lock") return getJson("api/explain", { from, to, avoid: words, lock: true });
  const query = { from, to, words, avoid: avoid.length > 0 && avoid };
  if (METHODS.includes(what)) return getJson("api/explain", { ...query, method: what });
  // The textbook methods only change letters, whatever moves the server has.
  return getJson(`api/${what}`, { ...query, moves: what === "layers" && "change" });
}
