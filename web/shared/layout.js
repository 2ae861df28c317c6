// Places words in rows, one band of rows a level, and joins them with curves.
import { svg } from "./dom.js";

export const NODE_HEIGHT = 28;
const GAP = 8;
const GUTTER = 26;
const PADDING = 18;
const NODE_FONT =
  '700 14px ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** @typedef {{x: number, y: number, width: number}} Box `x` and `y` are its centre. */

const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = NODE_FONT;

/** @param {string} word */
const widthOf = (word) => Math.ceil(ruler?.measureText(word).width ?? 0) + PADDING;

/**
 * A level that is too wide for `width` wraps onto further rows.
 * @template {{word: string}} Item
 * @param {Item[][]} levels
 * @param {number} width
 * @param {number} pitch From a level's last row to the next level's first.
 * @param {number} unwrapped A level of up to this many words overflows `width` instead.
 */
export function layOut(levels, width, pitch, unwrapped = 1) {
  const widest = levels.flat().reduce((most, { word }) => Math.max(most, widthOf(word)), 0);
  const least = Math.min(unwrapped, Math.max(1, ...levels.map((level) => level.length)));
  const room = Math.max(width - GUTTER - GAP, least * (widest + GAP));
  const fit = Math.max(least, Math.floor(room / (widest + GAP)));
  /** @type {Map<Item, Box>} */
  const boxes = new Map();
  let y = NODE_HEIGHT / 2 + GAP;
  const bands = levels.map((level) => {
    const top = y;
    const perRow = Math.ceil(level.length / Math.ceil(level.length / fit));
    const spacing = Math.min(room / perRow, widest + 44);
    level.forEach((item, at) => {
      const row = Math.floor(at / perRow);
      const inRow = Math.min(perRow, level.length - row * perRow);
      const x = GUTTER + room / 2 + ((at % perRow) - (inRow - 1) / 2) * spacing;
      y = top + row * (NODE_HEIGHT + GAP);
      boxes.set(item, { x, y, width: widthOf(item.word) });
    });
    y += pitch;
    return top;
  });
  const height = Math.max(0, y - pitch + NODE_HEIGHT / 2 + GAP);
  return { boxes, bands, width: room + GUTTER + GAP, height };
}

/**
 * The path between two boxes: a curve between rows, or an arc within one.
 * @param {Box} a
 * @param {Box} b
 */
export function curve(a, b) {
  const [upper, lower] = a.y <= b.y ? [a, b] : [b, a];
  const start = upper.y + NODE_HEIGHT / 2;
  if (a.y === b.y) return `M${a.x} ${start}Q${(a.x + b.x) / 2} ${start + 22} ${b.x} ${start}`;
  const end = lower.y - NODE_HEIGHT / 2;
  const middle = (start + end) / 2;
  return `M${upper.x} ${start}C${upper.x} ${middle} ${lower.x} ${middle} ${lower.x} ${end}`;
}

/**
 * @param {string} word
 * @param {Box} box
 * @param {import("./dom.js").Attributes} attributes
 */
export function nodeShape(word, { x, y, width }, attributes) {
  return svg(
    "g",
    { transform: `translate(${x} ${y})`, "data-word": word, ...attributes },
    svg("rect", { x: -width / 2, y: -NODE_HEIGHT / 2, width, height: NODE_HEIGHT, rx: 7 }),
    svg("text", {}, word),
  );
}

/**
 * @param {string | number} label
 * @param {number} y
 */
export const levelLabel = (label, y) => svg("text", { class: "level-label", x: 12, y }, label);

/**
 * Calls `draw` with the element's width, once it has one and whenever that changes.
 * @param {HTMLElement} element
 * @param {(width: number) => void} draw
 */
export function onWidth(element, draw) {
  let drawn = 0;
  const observer = new ResizeObserver(() =>
    // Drawing changes the height, which an observer must not do while it is being told.
    requestAnimationFrame(() => {
      const width = element.clientWidth;
      if (width > 0 && width !== drawn) draw((drawn = width));
    }),
  );
  observer.observe(element);
}
