// The page that `ladder serve` gives.
import { getAbout } from "./shared/api.js";
import { startShell } from "./shared/shell.js";

/**
 * A tab whose code and style load when it is first opened.
 * @param {string} name
 * @param {string} module
 * @param {string} style
 * @returns {import("./shared/shell.js").Tab}
 */
const tab = (name, module, style) => ({ name, style, load: () => import(module) });

const { play } = await getAbout();
await startShell([
  tab("solve", "./solve/tab.js", "solve/solve.css"),
  tab("learn", "./learn/tab.js", "learn/learn.css"),
  ...(play ? [tab("play", "./play/tab.js", "play/play.css")] : []),
]);
