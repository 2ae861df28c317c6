// The page's state lives in its address, as #tab?name=value, so that any view can be shared.
import { toQuery } from "./api.js";

export function readAddress(hash = location.hash) {
  const [tab, ...query] = hash.slice(1).split("?");
  return { tab, parameters: new URLSearchParams(query.join("?")) };
}

/**
 * A link to a view, which keeps a chosen language.
 * @param {string} tab
 * @param {import("./api.js").Query} parameters
 */
export function addressOf(tab, parameters = {}) {
  const query = toQuery({ lang: readAddress().parameters.get("lang"), ...parameters });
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
