// The page that `ladder serve` gives.
import { startShell } from "./shared/shell.js";

/**
 * A tab whose code and style load when it is first opened.
 * @param {string} name
 * @param {string} module
 * @param {string} style
 * @returns {import("./shared/shell.js").Tab}
 */
const tab = (name, module, style) => ({ name, style, load: () => import(module) });

await startShell([
  tab("solve", "./solve/tab.js", "solve/solve.css"),
  tab("learn", "./learn/tab.js", "learn/learn.css"),
  tab("play", "./play/tab.js", "play/play.css"),
]);
