// The JavaScript side of door.cpp. The npm package and the static site's worker are built on it.
import createRuntime from "ladder-runtime";

/** @typedef {{name: string, contents: string | Uint8Array}} NamedFile */
/**
 * A parameter as the routes name it, and one value. A literal is one word, whatever it holds.
 * @typedef {[name: string, value: string | NamedFile, isLiteral?: boolean]} Argument
 */
/**
 * One row of the service's table.
 * @typedef {object} Parameter
 * @property {"flag" | "number" | "text" | "words" | "file"} type
 * @property {string} help
 * @property {string[]} choices
 * @property {boolean} repeats
 * @property {boolean} required
 */
/** @typedef {{summary: string, public: boolean, parameters: Record<string, Parameter>}} Question */

const KIND = { typed: 0, literal: 1, file: 2 };
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * A new instance, with its own memory. Call "load" before any other question.
 * @param {WebAssembly.Module} module
 * @param {{isPage: boolean}} options The page has the server's limits, and its names in messages.
 */
export async function startEngine(module, { isPage }) {
  /** @type {import("ladder-runtime").Runtime} */
  const runtime = await new Promise((resolve, reject) => {
    createRuntime({
      instantiateWasm: (imports, receive) =>
        WebAssembly.instantiate(module, imports).then(receive, reject),
    }).then(resolve, reject);
  });

  /** @param {string | Uint8Array} text */
  function push(text) {
    const bytes = typeof text === "string" ? encoder.encode(text) : text;
    const address = runtime._ladder_push(bytes.length);
    if (address !== 0) runtime.HEAPU8.set(bytes, address);
  }

  /** @param {string} question */
  function finish(question) {
    push(question);
    const start = runtime._ladder_call(isPage);
    const memory = runtime.HEAPU8;
    return JSON.parse(decoder.decode(memory.subarray(start, memory.indexOf(0, start))));
  }

  /** @type {Record<string, Question>} */
  const questions = finish("describe");

  return {
    questions,

    /**
     * The answer's JSON, or a refusal's, which has `error`. Text for a file is its contents.
     * @param {string} question
     * @param {Argument[]} given
     * @returns {any}
     */
    call(question, given) {
      for (const [name, value, isLiteral] of given) {
        push(name);
        if (questions[question]?.parameters[name]?.type === "file") {
          const file = typeof value === "string" ? { name, contents: value } : value;
          push(file.name);
          push(file.contents);
          runtime._ladder_add_argument(KIND.file);
        } else {
          push(String(value));
          runtime._ladder_add_argument(isLiteral ? KIND.literal : KIND.typed);
        }
      }
      return finish(question);
    },

    /** @param {Uint8Array} packed The file meanings.bin. */
    keepMeanings(packed) {
      push(packed);
      runtime._ladder_keep_meanings();
    },
  };
}
