// JavaScript and TypeScript, run by the browser itself. Sucrase removes the types.
import { parse } from "acorn";
import { transform } from "sucrase";

import { load } from "../../../src/solution/harness/harness.mjs";
import { isLate, print } from "./process.js";
import { serve } from "./worker.js";

const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
/** How browsers say that a value has outgrown them. */
const NO_MEMORY = /out of memory|allocation (failed|size overflow)|(Set|Map) maximum size/i;

/**
 * @param {any} node
 * @returns {Generator<any>} It and all the syntax under it.
 */
function* nodesOf(node) {
  yield node;
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === "string") yield* nodesOf(child);
  }
}

/**
 * Calls `ladderTick` in each loop and function, so that a late solution can be stopped. Every line
 * keeps its number.
 * @param {string} code
 */
function withTicks(code) {
  const tree = parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
  /** @type {[at: number, text: string][]} */
  const insertions = [];
  for (const { type, body } of nodesOf(tree)) {
    const isFunction = type.includes("Function") && body.type === "BlockStatement";
    const first = isFunction && body.body.find((/** @type {any} */ each) => !each.directive);
    if (first) insertions.push([first.start, "ladderTick();"]);
    if (LOOP.test(type)) insertions.push([body.start, "{ladderTick();"], [body.end, "}"]);
  }
  return insertions
    .sort(([a], [b]) => b - a)
    .reduce((text, [at, added]) => text.slice(0, at) + added + text.slice(at), code);
}

/**
 * As under Node, printing never fails, and a long array is cut.
 * @param {unknown} value
 */
function textOf(value) {
  try {
    return String(Array.isArray(value) ? value.slice(0, 100) : value);
  } catch {
    return "[object]";
  }
}

let ticks = 0;
/** @param {unknown[]} values */
const log = (...values) => print(`${values.map(textOf).join(" ")}\n`);
Object.assign(globalThis, {
  ladderTick() {
    if (--ticks > 0) return;
    // Once it is late every tick throws, so catching one does not help.
    if (isLate()) throw new Error("Out of time");
    ticks = 64;
  },
});
Object.assign(console, { log, info: log, debug: log, warn: log, error: log });
const ownGlobals = new Set(Object.keys(globalThis));

/** A solution that assigns to a name without declaring it makes a global. */
function forgetGlobals() {
  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

/**
 * @param {string} file
 * @param {string} code
 * @returns {import("../../../src/solution/harness/harness.mjs").Host}
 */
const hostFor = (file, code) => ({
  read: (name) => (name === "solution" ? code : undefined),
  evaluate: (text, name) => (0, eval)(`${text}\n//# sourceURL=${name}`),
  require(name) {
    throw new Error(`Cannot find module '${name}'`);
  },
  place(error) {
    // Safari's stack leaves out evaluated code. Its error then has a line and no file.
    const line = /solution\.js:(\d+)/.exec(error?.stack)?.[1] ?? (!error?.sourceURL && error?.line);
    return line ? `${file}:${line}` : file;
  },
});

serve(async () => ({
  // No version, so that a method which an old browser lacks is not taken for the learner's fault.
  version: "this browser",
  stopsItself: true,
  async build({ files, arguments: settings }) {
    const file = "solution.ts" in files ? "solution.ts" : "solution.js";
    let code = files[file];
    try {
      if (file === "solution.ts") {
        ({ code } = transform(code, { transforms: ["typescript"], disableESTransforms: true }));
      }
      code = withTicks(code);
    } catch (/** @type {any} */ error) {
      const line = error.loc?.line ?? 1;
      const cause = String(error).replace(/ \(\d+:\d+\)$/, "");
      return () => `${file}:${line}: ${cause}\n${files[file].split("\n")[line - 1] ?? ""}`;
    }
    return () => {
      forgetGlobals();
      try {
        const reply = load(hostFor(file, code), settings);
        return (line) => {
          const text = reply(line);
          return text.startsWith("!") && NO_MEMORY.test(text) ? "!memory" : text;
        };
      } catch (/** @type {any} */ error) {
        return error.message;
      }
    };
  },
}));
