/**
 * A tab's code and style load when it is first opened.
 * @type {import("./shared/shell.js").Tab[]}
 */
export const TABS = [
  { name: "solve", style: "solve/solve.css", load: () => import("./solve/tab.js") },
  { name: "learn", style: "learn/learn.css", load: () => import("./learn/tab.js") },
  { name: "play", style: "play/play.css", load: () => import("./play/tab.js") },
];
