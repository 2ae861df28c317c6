// Asks the server. An exported page has none, and carries the answers instead.

/**
 * What `ladder explain --html` wrote into the page.
 * @typedef {object} Recorded
 * @property {string} method
 * @property {string} language
 * @property {Record<string, any>} files By path.
 * @property {Record<string, Record<string, any>>} questions By example, then by what was asked.
 */

/** @type {Recorded | null} */
export const recorded = JSON.parse(document.getElementById("recorded")?.textContent ?? "null");

/** @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Query */

/**
 * Leaves out `false`, `null` and `undefined`, and joins a list with commas.
 * @param {Query} parameters
 */
export function toQuery(parameters) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parameters)) {
    if (value === false || value === null || value === undefined) continue;
    query.set(name, value === true ? "1" : String(value));
  }
  return query.toString().replaceAll("%2C", ",");
}

/** @type {import("./language.js").Translate} */
let translate = (key, _, fallback) => fallback ?? key;

/** @param {import("./language.js").Translate} t Words errors in the reader's language. */
export function setErrorTexts(t) {
  translate = t;
}

/**
 * Rejects with a sentence if it refuses.
 * @param {string} path Such as "api/solve".
 * @param {Query} parameters
 * @returns {Promise<any>}
 */
export async function getJson(path, parameters = {}) {
  if (recorded) return recorded.files[path];
  const query = toQuery(parameters);
  const response = await fetch(query ? `${path}?${query}` : path).catch(() => {
    throw new Error(translate("offline", {}, "The server does not answer."));
  });
  const body = await response.json();
  if (!response.ok)
    throw new Error(translate(`error.${body.message?.key}`, body.message?.arguments, body.error));
  return body;
}

/** @type {Map<string, any>} */
const kept = new Map();

/**
 * For what never changes while the server runs.
 * @param {string} path
 */
export async function getOnce(path) {
  if (!kept.has(path)) kept.set(path, await getJson(path));
  return kept.get(path);
}

/** @returns {Promise<{words: number, moves: string, sample: string[]}>} */
export const getAbout = () => getOnce("api/about");
