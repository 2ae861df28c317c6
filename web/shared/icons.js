import { svg } from "./dom.js";

const STROKES = {
  ladder: "M8 3v18M16 3v18M8 7.5h8M8 12h8M8 16.5h8",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16l2-1V5l2 1v12l2-2V8",
  first: "M6 6v12M18 6l-8 6 8 6z",
  back: "M15 6l-6 6 6 6",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M9 6v12M15 6v12",
  forward: "M9 6l6 6-6 6",
  last: "M18 6v12M6 6l8 6-8 6z",
  yes: "M5 12.5l4.5 4.5L19 7.5",
  no: "M7 7l10 10M17 7L7 17",
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: STROKES[name] }));
}
