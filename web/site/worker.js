// Answers one question at a time, away from the page's thread. client.js is the other end.
import { startEngine } from "../../wasm/engine.js";

/** @typedef {import("../../wasm/engine.js").Argument} Argument */
/**
 * @typedef {object} Request
 * @property {string} question
 * @property {Argument[]} given
 * @property {{wasm: ArrayBuffer, list: Argument[]}} [start] In the first request only.
 * @property {Uint8Array} [meanings]
 */

/** @type {Awaited<ReturnType<typeof startEngine>>} */
let engine;
/** @type {any} */
let loaded;

/** @param {Request} request */
async function answer({ question, given, start, meanings }) {
  if (start) {
    engine = await startEngine(await WebAssembly.compile(start.wasm), { isPage: true });
    loaded = engine.call("load", start.list);
  }
  if (meanings) engine.keepMeanings(meanings);
  return question === "load" || "error" in loaded ? loaded : engine.call(question, given);
}

onmessage = ({ data }) =>
  answer(data).then(
    (body) => postMessage({ body }),
    (error) => postMessage({ crash: String(error) }),
  );
