// Judges or traces a solution, inside the sandbox. Each language's file calls `serve`.
//
// A solution that does not stop can only be ended with its worker, and the judge ends with it. So
// the page is told the result of every run. It gives them to the next worker as `past`, and the
// judge, which reads no clock, comes by the same way to the same place.
import { keepFiles } from "./files.js";
import { startJudge } from "./judge.js";
import { TICK, allow, isLate, now, takePrinted } from "./process.js";

/** @typedef {{files: Record<string, string>, arguments: string[]}} Program */
/** @typedef {(line: string) => string} Reply From a case's line to the harness's. */
/** @typedef {() => Reply | string} Load Starts a program afresh, or says why it cannot. */
/**
 * @typedef {object} Runtime
 * @property {string} version
 * @property {boolean} stopsItself Whether it can interrupt a solution that `isLate`.
 * @property {(program: Program, request: Request) => Promise<Load>} build
 * @property {() => boolean} [isBroken] Whether a solution has left it unfit for another.
 * @property {(reply: Reply, line: string) => any} [trace] Gives `reply`, and the recording.
 */
/**
 * @typedef {import("../sandbox.js").Task & {files: Record<string, Blob>, past: string[],
 *   built: Map<string, Uint8Array>}} Request
 */

const LOAD_SECONDS = 4;
const TRACE_SECONDS = 5;

/** @type {(message: import("../sandbox.js").News) => void} */
const post = postMessage.bind(globalThis);

/**
 * Gives the function that does a piece of a solution's work while the page keeps the time.
 * @param {Runtime} runtime
 * @param {string[]} past
 * @returns {(seconds: number, work: () => string) => string}
 */
function watched({ stopsItself, isBroken }, past) {
  let done = 0;
  return (seconds, work) => {
    if (done < past.length) return past[done++];
    post({ running: { seconds, patience: stopsItself ? 2 * seconds + 3 : seconds + 0.5 } });
    const ran = work();
    // The page ends a broken worker, and heeds nothing more from it.
    post({ ran, isBroken: isBroken?.() });
    return ran;
  };
}

/**
 * @template T
 * @param {number} seconds
 * @param {() => T} work
 * @returns {{value: T | null, taken: number}} The value is null if it came too late.
 */
function timed(seconds, work) {
  const start = now();
  allow(seconds);
  const value = work();
  const result = { value: isLate() ? null : value, taken: Math.max(TICK, now() - start) };
  allow(Infinity);
  return result;
}

/**
 * @param {Awaited<ReturnType<typeof startJudge>>} judge
 * @param {Runtime} runtime
 * @param {Request} request
 */
async function answer(judge, runtime, request) {
  const { language, name, source, problem, line, past, built } = request;
  const programs = judge.prepare(language, name, source, problem);
  if (programs.error) return programs;
  if (line !== undefined && !judge.allows(line)) return { error: line, key: "out_of_bounds" };
  const step = watched(runtime, past);
  const loads = [await runtime.build(programs.solution, request)];

  /** @type {(Reply | string | null)[]} The solution and the reference, while they are running. */
  const loaded = [];
  const [, ...said] = step(LOAD_SECONDS, () => {
    loaded[0] = timed(LOAD_SECONDS, loads[0]).value;
    return `0\n${typeof loaded[0] === "string" ? loaded[0] : "!time"}`;
  }).split("\n");
  const complaint = /^!(time|memory)$/.test(said[0]) ? "" : said.join("\n");

  if (line !== undefined && !complaint) {
    const [reply] = loaded;
    let recording = { reply: "!time" };
    takePrinted();
    step(TRACE_SECONDS, () => {
      if (typeof reply === "function") {
        timed(TRACE_SECONDS, () => (recording = runtime.trace?.(reply, line)));
      }
      return "";
    });
    const checked = judge.check(language, line, recording.reply);
    return {
      ...checked,
      ...recording,
      printed: takePrinted(),
      source: programs.solution.files[name],
    };
  }

  if (!complaint) loads.push(await runtime.build(programs.reference, request));
  post({ built });
  return judge.judge(language, complaint, runtime.version, (isReference, isFresh, text, seconds) =>
    step(seconds, () => {
      const at = Number(isReference);
      if (isFresh || !loaded[at]) loaded[at] = timed(Math.max(1, seconds), loads[at]).value;
      const reply = loaded[at];
      if (typeof reply !== "function") return `${seconds}\n!${reply ?? "time"}`;
      takePrinted();
      const { value, taken } = timed(seconds, () => reply(text));
      return `${taken}\n${value ?? "!time"}\n${takePrinted()}`;
    }),
  );
}

/** @param {() => Promise<Runtime>} start */
export function serve(start) {
  /** @type {Promise<[Awaited<ReturnType<typeof startJudge>>, Runtime]> | undefined} */
  let started;
  addEventListener("message", async ({ data }) => {
    keepFiles(data.files);
    try {
      started ??= Promise.all([startJudge(), start()]);
      post({ result: await answer(...(await started), data) });
    } catch (error) {
      post({ failure: String(error) });
    }
  });
}
