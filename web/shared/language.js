import { readAddress } from "./address.js";
import { getOnce, recorded } from "./api.js";
import { recall } from "./storage.js";

/** By the name of its text file. */
export const LANGUAGES = {
  en: { name: "English", tag: "en" },
  zh: { name: "中文", tag: "zh-Hans" },
};

/** The address decides; then an exported page's author; then the reader's last choice or browser. */
export function language() {
  const chosen = readAddress().parameters.get("lang") ?? recorded?.language ?? recall("language");
  return (chosen ?? navigator.language).startsWith("zh") ? "zh" : "en";
}

/** @param {number | bigint} number */
export const formatNumber = (number) => number.toLocaleString("en");

/**
 * Gives a key's text with its {blanks} filled. If `values.n` is 1 and there is a text for the key
 * with ".one" added, that is used. A key with no text gives `fallback`, or else throws.
 * @typedef {(key: string, values?: Record<string, string | number>, fallback?: string) => string} Translate
 */

/**
 * @param {string[]} folders Each holds en.json and zh.json. By default, the shared texts.
 * @returns {Promise<Translate>}
 */
export async function loadText(...folders) {
  if (folders.length === 0) return loadText("text");
  const files = folders.map((folder) => getOnce(`${folder}/${language()}.json`));
  /** @type {Record<string, string>} */
  const texts = Object.assign({}, ...(await Promise.all(files)));
  return (key, values = {}, fallback) => {
    const text = (String(values.n) === "1" && texts[`${key}.one`]) || texts[key];
    if (text === undefined && fallback !== undefined) return fallback;
    if (text === undefined) throw new Error(`${folders} has no text for ${key}`);
    return text.replace(/\{(\w+)\}/g, (blank, name) => {
      const value = values[name] ?? blank;
      return typeof value === "number" ? formatNumber(value) : value;
    });
  };
}
