// The page's state lives in its address, as #tab?name=value, so that any view can be shared.
import { toQuery } from "./api.js";

export function readAddress(hash = location.hash) {
  const [tab, ...query] = hash.slice(1).split("?");
  return { tab, parameters: new URLSearchParams(query.join("?")) };
}

/** The parameters that belong to the whole page: a chosen language, and someone's own word list. */
export const PAGE_PARAMETERS = ["lang", "own"];

/**
 * `own` holds a short list whole. For a list that is too long for a link, it holds only the size.
 * @param {string | null} own
 * @returns {number | null} That size.
 */
export const sizeOfUncarried = (own = readAddress().parameters.get("own")) =>
  own !== null && /^\d+$/.test(own) ? Number(own) : null;

/**
 * A link to a view, which keeps the page's parameters.
 * @param {string} tab
 * @param {import("./api.js").Query} parameters
 */
export function addressOf(tab, parameters = {}) {
  const now = readAddress().parameters;
  const query = toQuery({ lang: now.get("lang"), ...parameters, own: now.get("own") });
  return query ? `#${tab}?${query}` : `#${tab}`;
}

/**
 * Notes the view that a tab is showing. The tab is not mounted again.
 * @param {string} tab
 * @param {import("./api.js").Query} parameters
 * @param {{push?: boolean}} options With `push`, Back returns to the view before.
 */
export function writeAddress(tab, parameters, { push = false } = {}) {
  const address = addressOf(tab, parameters);
  if (address !== location.hash) history[push ? "pushState" : "replaceState"](null, "", address);
}

let pendingWrite = 0;

/**
 * The same after a pause, for a view that changes more often than browsers let the address. Nothing
 * is written if the address has changed meanwhile.
 * @param {string} tab
 * @param {() => import("./api.js").Query} parameters
 * @param {AbortSignal} signal
 */
export function writeAddressSoon(tab, parameters, signal) {
  const { hash } = location;
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(() => {
    if (!signal.aborted && location.hash === hash) writeAddress(tab, parameters());
  }, 300);
}

/**
 * Changes one parameter of the address, and mounts no tab.
 * @param {string} name
 * @param {string | null} value Null takes it out.
 */
export function setParameter(name, value) {
  const { tab, parameters } = readAddress();
  if (parameters.get(name) === value) return;
  if (value === null) parameters.delete(name);
  else parameters.set(name, value);
  const query = parameters.toString().replaceAll("%2C", ",");
  history.replaceState(null, "", query ? `#${tab}?${query}` : `#${tab}`);
}
