// site.json: what a setter or teacher publishes. The engine checks the values that it is passed.
import { siteError } from "./errors.js";
import { carried, fetchFile } from "./files.js";
import { keep, restore } from "./store.js";

/** @typedef {import("../../wasm/engine.js").Argument} Argument */
/** @typedef {{title?: string, list: Argument[]}} Settings */

const FILE_KEYS = ["dict", "pack", "avoid-file"];
/** How long a reader who has the last visit's settings waits for the host. */
const PATIENCE_MS = 3000;

/** @param {Uint8Array} bytes */
async function parse(bytes) {
  let fields;
  try {
    fields = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    const isSyntax = error instanceof SyntaxError;
    throw await (isSyntax
      ? siteError("not_json", { cause: error.message })
      : siteError("not_utf8"));
  }
  if (fields?.constructor !== Object) throw await siteError("not_object");
  return Object.entries(fields);
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {Promise<Argument>}
 */
async function toArgument(key, value) {
  if (typeof value === "object") throw await siteError("not_text", { key });
  const name = String(value);
  if (!FILE_KEYS.includes(key)) return [key, name];
  const isInside = !/[:\\]/.test(name) && name.split("/").every((part) => part && part !== "..");
  const contents = isInside && (await fetchFile(name, { cache: "no-cache" }));
  if (!contents) throw await siteError("no_file", { key, name });
  return [key, { name, contents }];
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Settings>}
 */
async function fetchSettings(signal) {
  const bytes = await fetchFile("site.json", { cache: "no-cache", signal });
  /** @type {Settings} */
  const settings = { list: [] };
  for (const [key, value] of bytes ? await parse(bytes) : []) {
    if (key !== "title") {
      for (const one of [value].flat()) settings.list.push(await toArgument(key, one));
    } else if (typeof value === "string") {
      settings.title = value;
    } else {
      throw await siteError("not_text", { key });
    }
  }
  return settings;
}

/**
 * Without the host, these are the last that came whole. Rejects with a sentence at a mistake.
 * @returns {Promise<Settings>}
 */
export async function readSettings() {
  if (carried) return fetchSettings();
  const last = await restore("published");
  try {
    const settings = await fetchSettings(last ? AbortSignal.timeout(PATIENCE_MS) : undefined);
    keep("published", settings);
    return settings;
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
    if (last) return last;
    throw await siteError("unreachable");
  }
}
