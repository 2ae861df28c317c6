// Python, by Pyodide. One interpreter lasts, and each start of a program gets a new module.
import { FOLDER } from "./files.js";

import { loadPyodide } from "pyodide";

import hostSource from "./host.py";
import { MOST_BYTES, allow, isLate, now, print } from "./process.js";
import tracerSource from "./tracer.py";
import { serve } from "./worker.js";

const SIGINT = 2;
/** How browsers say that their stack is full. */
const NO_STACK = /call stack|too much recursion/;

/** Past the limit, Python's allocations fail with MemoryError. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_BYTES) throw new RangeError("No memory");
    return grow.call(this, pages);
  };
}

/**
 * Stands for the shared memory in which Python looks for a signal, which a static host cannot have.
 * It interrupts a late solution, and then leaves the harness time to reply.
 * @returns {any}
 */
function alarm() {
  let looks = 0;
  let quietUntil = 0;
  return {
    get 0() {
      if (++looks % 16 !== 0 || !isLate() || now() < quietUntil) return 0;
      quietUntil = now() + 0.2;
      return SIGINT;
    },
    set 0(_) {},
  };
}

serve(async () => {
  limitMemory();
  // With a fixed seed, a set gives its words in the same order on every run.
  const python = await loadPyodide({ indexURL: FOLDER, env: { PYTHONHASHSEED: "0" } });
  const write = (/** @type {Uint8Array} */ bytes) => (print(bytes), bytes.length);
  python.setStdout({ write });
  python.setStderr({ write });
  python.setStdin({ stdin: () => null });
  python.setInterruptBuffer(alarm());
  python.FS.writeFile("tracer.py", tracerSource);
  python.FS.writeFile("host.py", hostSource);
  // Taken now, since every member of `python` throws once it is broken.
  const { PythonError } = python.ffi;
  let isBroken = false;

  /**
   * What escapes the harness, as when recursion fills the browser's own stack, is a crash.
   * @template T
   * @param {() => T} work
   */
  function guarded(work) {
    try {
      return work();
    } catch (/** @type {any} */ error) {
      isBroken ||= !(error instanceof PythonError);
      return error.type === "MemoryError" ? "!memory" : `!solution.py: ${error.type ?? error}`;
    }
  }

  return {
    version: python.runPython("import sys; 'Python ' + sys.version.split()[0]"),
    stopsItself: true,
    isBroken: () => isBroken,
    async build({ files, arguments: settings }, { past }) {
      python.FS.writeFile("harness.py", files["harness/harness.py"]);
      const { load, limit_recursion: limitRecursion } = python.pyimport("host");
      python.pyimport("tracer");
      // Each time would cost a new worker, and tell no line.
      const hasFilledStack = past.some((ran) => NO_STACK.test(ran));
      /** @type {any} */
      let reply;
      return () => {
        guarded(() => reply?.destroy?.());
        reply = guarded(() => load(files["solution.py"], ...settings));
        if (hasFilledStack) guarded(limitRecursion);
        return typeof reply === "string" ? reply : (line) => guarded(() => reply(line));
      };
    },
    trace(reply, line) {
      const recorder = python.pyimport("tracer").Recorder(line);
      const text = guarded(() => recorder.run(reply));
      allow(Infinity);
      if (isBroken) return { reply: text };
      const recording = JSON.parse(recorder.json());
      recorder.destroy();
      return { ...recording, reply: text.includes("KeyboardInterrupt") ? "!time" : text };
    },
  };
});
