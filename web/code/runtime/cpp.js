// C++, compiled by Clang to WebAssembly. It has no exceptions, and only the page can stop it.
import "./files.js";

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Exit, commands } from "@yowasp/clang";

import { MOST_BYTES, print } from "./process.js";
import { serve } from "./worker.js";

const OPTIONS = [
  ...["-std=gnu++23", "-O1", "-fno-exceptions", "-iquote.", "-Werror=return-type"],
  ...["-ferror-limit=2", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"],
  ...["-mexec-model=reactor", `-Wl,-z,stack-size=${2 ** 23},--stack-first,--strip-all`],
  ...[`-Wl,--max-memory=${MOST_BYTES}`, "-o", "program", "main.cpp"],
];
/** A worker cannot wait for input, so `main` is called once a case. Globals last between calls. */
const ENTRY = 'extern "C" [[clang::export_name("serve")]] signed ladder_serve() { return main(); }';
const CANNOT_LOAD = 65;
const MOST_KEPT = 6;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @param {Record<string, string>} files
 * @returns {Promise<Uint8Array | string>} The program, or the compiler's errors.
 */
async function compile(files) {
  const tree = {
    "solution.cpp": files["solution.cpp"],
    "harness.hpp": files["harness/harness.hpp"],
    "main.cpp": files["harness/main.cpp"] + ENTRY,
  };
  let said = "";
  const stderr = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes) said += decoder.decode(bytes.slice());
  };
  try {
    const made = await commands["clang++"](OPTIONS, tree, {
      stderr,
      decodeASCII: false,
      fetchProgress() {},
    });
    return /** @type {Uint8Array} */ (made?.program);
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    // Each error, with the lines of source that it shows.
    return (said.match(/^.*\berror: .*\n( .*\|.*\n)*/gm) ?? [said]).slice(0, 2).join("");
  }
}

/**
 * A new instance of the program, and the function that runs `main` on some input.
 * @param {WebAssembly.Module} module
 */
function instantiate(module) {
  let [errors, replies] = ["", ""];
  const input = (/** @type {string} */ text) => new OpenFile(new File(encoder.encode(text)));
  const stderr = new ConsoleStdout(
    (bytes) => (errors = errors.slice(-500) + decoder.decode(bytes)),
  );
  const wasi = new WASI([], [], [input(""), new ConsoleStdout(print), stderr], { debug: false });
  /** @type {any} */
  const instance = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport });
  let isNew = true;

  return (/** @type {string} */ line) => {
    [errors, replies] = ["", ""];
    try {
      if (isNew) wasi.initialize(instance);
      isNew = false;
      wasi.fds[3] = input(line);
      wasi.fds[4] = new ConsoleStdout((bytes) => (replies += decoder.decode(bytes)));
      const status = instance.exports.serve();
      return { complaint: status === CANNOT_LOAD && errors, reply: replies.split("\n")[1] };
    } catch (error) {
      const isFull = instance.exports.memory.buffer.byteLength > MOST_BYTES / 2;
      const said = `!solution.cpp: ${errors} ${error}`.replace(/\s+/g, " ");
      return { crash: isFull || errors.includes("bad_alloc") ? "!memory" : said };
    }
  };
}

/**
 * @param {WebAssembly.Module} module
 * @returns {import("./worker.js").Reply | string}
 */
function start(module) {
  const { complaint } = instantiate(module)("");
  if (complaint) return complaint;
  /** @type {ReturnType<typeof instantiate> | null} */
  let run = instantiate(module);
  return (line) => {
    const { crash, reply = "" } = (run ??= instantiate(module))(line);
    if (crash) run = null;
    return crash ?? reply;
  };
}

serve(async () => ({
  version: "Clang",
  stopsItself: false,
  async build({ files }, { built }) {
    const key = files["solution.cpp"] + files["harness/main.cpp"];
    const program = built.get(key) ?? (await compile(files));
    if (typeof program === "string") return () => program;
    built.delete(key);
    built.set(key, program);
    for (const old of [...built.keys()].slice(0, -MOST_KEPT)) built.delete(old);
    const module = await WebAssembly.compile(program.slice());
    return () => start(module);
  },
}));
