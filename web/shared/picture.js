// Every shortest ladder at once, as one layered graph.
import { fill, html, svg } from "./dom.js";
import { formatNumber } from "./language.js";
import { NODE_HEIGHT, curve, layOut, levelLabel, nodeShape, onWidth } from "./layout.js";

/** @typedef {{count: string, words: number, layers: string[][], edges: string[][]}} Picture */
/** @typedef {{word: string, above: Item[], below: Item[], place: number}} Item */

const PITCH = 64;

/** @param {Picture} picture */
function connect({ layers, edges }) {
  /** @type {Item[][]} */
  const levels = layers.map((words) =>
    words.map((word) => ({ word, above: [], below: [], place: 0 })),
  );
  const items = new Map(levels.flat().map((item) => [item.word, item]));
  for (const [upper, lower] of edges.map((ends) => ends.map((word) => items.get(word)))) {
    if (!upper || !lower) continue;
    upper.below.push(lower);
    lower.above.push(upper);
  }
  return levels;
}

/**
 * Moves each word towards the middle of its neighbours, down the levels and up again, so that few
 * edges cross.
 * @param {Item[][]} levels
 */
function untangle(levels) {
  /** @type {("above" | "below")[]} */
  const sweeps = ["above", "below", "above", "below", "above"];
  for (const side of sweeps) {
    /** @param {Item} item */
    const pull = (item) =>
      item[side].reduce((sum, { place }) => sum + place, 0) / item[side].length;
    for (const level of side === "above" ? levels : [...levels].reverse()) {
      level.sort((a, b) => pull(a) - pull(b));
      level.forEach((item, at) => (item.place = at));
    }
  }
}

/**
 * The words of every ladder that passes through `item`.
 * @param {Item} item
 */
function through(item) {
  const [up, down] = [new Set([item]), new Set([item])];
  for (const each of up) each.above.forEach((next) => up.add(next));
  for (const each of down) each.below.forEach((next) => down.add(next));
  return new Set([...up, ...down]);
}

/**
 * @param {Picture} picture
 * @param {import("./language.js").Translate} t
 */
export function ladderCount({ count }, t) {
  return t("picture.count", { n: formatNumber(BigInt(count)) });
}

/**
 * @param {Picture} picture
 * @param {string[]} ladder Drawn bold.
 * @param {import("./language.js").Translate} t
 * @param {(word: string) => void} [onAvoid] Makes each inner word a button.
 */
export function pictureView(picture, ladder, t, onAvoid) {
  if (picture.layers.length === 0) {
    return html("p", { class: "notice" }, t("picture.too_large", { n: picture.words }));
  }
  const levels = connect(picture);
  untangle(levels);
  const view = html("div", { class: "graph picture" });

  /** @param {Item} item */
  const asButton = ({ word }) => ({
    role: "button",
    tabindex: 0,
    "aria-label": t("picture.avoid", { word }),
    onclick: () => onAvoid?.(word),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onAvoid?.(word);
    },
  });

  onWidth(view, (room) => {
    const { boxes, bands, width, height } = layOut(levels, room, PITCH);
    /** @type {Map<Element, Item[]>} Each shape, and the words that it stands for or joins. */
    const parts = new Map();
    /** @param {Item | null} item */
    const spotlight = (item) => {
      const lit = item && through(item);
      for (const [part, items] of parts) {
        part.classList.toggle("dim", lit !== null && !items.every((each) => lit.has(each)));
      }
    };

    for (const [item, box] of boxes) {
      for (const lower of item.below) {
        const bold = ladder.includes(item.word) && ladder.includes(lower.word);
        const d = curve(box, boxes.get(lower) ?? box);
        parts.set(svg("path", { class: bold ? "edge on-path" : "edge", d }), [item, lower]);
      }
    }
    for (const [item, box] of boxes) {
      const isInner = item.above.length > 0 && item.below.length > 0;
      const node = nodeShape(item.word, box, {
        class: ladder.includes(item.word) ? "node on-path" : "node",
        onpointerenter: () => spotlight(item),
        onpointerleave: () => spotlight(null),
        ...(onAvoid && isInner ? asButton(item) : {}),
      });
      parts.set(node, [item]);
    }
    const labels = bands.map((y, level) => levelLabel(level, y));
    // A wide level takes several rows, which a stripe holds together.
    const stripes = bands.flatMap((first, level) => {
      const last = bands[level + 1] - PITCH;
      const box = { y: first - NODE_HEIGHT * 0.7, height: last - first + NODE_HEIGHT * 1.4 };
      return last > first ? [svg("rect", { class: "stripe", width, rx: 10, ...box })] : [];
    });
    const frame = { width, height, role: "group", "aria-label": ladderCount(picture, t) };
    fill(view, svg("svg", frame, stripes, labels, [...parts.keys()]));
  });
  return view;
}
