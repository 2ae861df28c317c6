// Runs a task in a language's runtime, and shows how far it has come.
import { button, fill, html } from "../shared/dom.js";
import { downloadAll } from "./downloads.js";
import { Sandbox } from "./sandbox.js";

/** @type {{name: string, sandbox: Sandbox} | null} The last one used. It outlives the tab. */
let warm = null;

/**
 * @param {import("./downloads.js").Offer} offer
 * @param {import("../shared/language.js").Translate} t
 * @param {AbortSignal} mounted
 */
export function runner({ sandbox: address = "", runtimes = {} }, t, mounted) {
  let current = new AbortController();
  const stop = () => current.abort();
  mounted.addEventListener("abort", stop);
  const label = html("span", { id: "progress-label" });
  const bar = html("progress", { "aria-labelledby": label.id });
  const element = html(
    "div",
    { class: "row progress", hidden: true },
    bar,
    label,
    button(t("code.stop"), stop, { id: "stop" }),
  );

  /**
   * @param {string} name
   * @param {AbortSignal} signal
   */
  async function sandboxFor(name, signal) {
    if (warm?.name === name) return warm.sandbox;
    /** @type {(done: number, total: number) => void} */
    const onProgress = (done, total) => {
      bar.value = done / total;
      fill(label, t("code.downloading", { megabytes: (total / 1e6).toFixed(1) }));
    };
    const files = await downloadAll(runtimes[name], onProgress, signal).catch(() => {
      throw new Error(t("code.no_download"));
    });
    signal.throwIfAborted();
    warm?.sandbox.close();
    warm = { name, sandbox: new Sandbox(address, files) };
    return warm.sandbox;
  }

  /**
   * Stops the task before. Null if this one is stopped in turn. Rejects with a sentence.
   * @param {string} name The runtime's.
   * @param {import("./sandbox.js").Task} task
   */
  async function run(name, task) {
    stop();
    current = new AbortController();
    const { signal } = current;
    /** @param {number} runs */
    const onRun = (runs) =>
      (runs < 100 || runs % 100 === 0) && fill(label, t("code.running", { n: runs }));
    const startedFrom = document.activeElement;
    element.hidden = false;
    try {
      const sandbox = await sandboxFor(name, signal);
      bar.removeAttribute("value");
      fill(label, t("code.starting"));
      const result = await sandbox.run(task, onRun, signal).catch((error) => {
        throw new Error(t("code.no_start", { cause: error.message }));
      });
      if (!result.error) return result;
      throw new Error(t(`code.refusal.${result.key}`, result.arguments, result.error));
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      if (signal === current.signal) {
        const hasFocus = element.contains(document.activeElement);
        if (hasFocus && startedFrom instanceof HTMLElement) startedFrom.focus();
        element.hidden = true;
      }
    }
  }

  return { element, run };
}
