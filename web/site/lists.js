// Which word list the tabs ask about: the site's, or the visitor's own.
import contents from "site-contents";

import { errorOf, setTransport } from "../shared/api.js";
import { showBusy } from "./busy.js";
import { EngineClient, fetchWasm } from "./client.js";

/** @typedef {import("../../wasm/engine.js").Argument} Argument */
/**
 * @typedef {object} List
 * @property {Argument[]} given What chose it: files, and how to read them.
 * @property {boolean} isOwn
 * @property {number} size
 * @property {unknown[]} notes
 * @property {EngineClient} client
 */

/** @type {List} */
let current;

export const currentList = () => current;

/** @type {import("../shared/api.js").Transport} */
export async function transport(target, signal) {
  const [path, query] = target.split("?");
  if (!path.startsWith("api/")) return { ok: true, body: JSON.parse(contents.texts[path]) };
  const question = path.slice("api/".length);
  const body = await current.client.ask(question, [...new URLSearchParams(query)], signal);
  return { ok: !("error" in body), body };
}

/**
 * Reads a list, and has the tabs use it. If it rejects, with a sentence, nothing has changed.
 * @param {Argument[]} given
 * @param {{isOwn?: boolean, signal?: AbortSignal}} options
 */
export async function useList(given, { isOwn = false, signal } = {}) {
  const client = new EngineClient({ wasm: await fetchWasm(), list: given }, showBusy);
  try {
    const loaded = await client.ask("load", [], signal);
    if ("error" in loaded) throw errorOf(loaded);
    current?.client.cancel();
    current = { given, isOwn, client, notes: [], ...loaded };
    setTransport(transport);
  } catch (error) {
    client.cancel();
    throw error;
  }
}
