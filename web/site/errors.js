// Errors of the site's own, in the reader's language.
import { loadText } from "../shared/language.js";

/**
 * @param {string} key In site/en.json, after "error.".
 * @param {Record<string, string | number>} values
 */
export const siteError = async (key, values = {}) =>
  new Error((await loadText("site"))(`error.${key}`, values));
