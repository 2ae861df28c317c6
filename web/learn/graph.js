// The search's graph, laid out by level. Places stay fixed while the frames fill them in.
import { fill, html, svg } from "../shared/dom.js";
import { NODE_HEIGHT, curve, layOut, levelLabel, nodeShape, onWidth } from "../shared/layout.js";
import { wayAt } from "./story.js";

/** A level with more nodes than this shows only its first few, and counts the rest. */
const WIDE_LEVEL = 14;
const FIRST_FEW = 2;
/** With more nodes than this, only the edges that a frame is about are drawn. */
const CROWD = 70;

/** @typedef {import("./story.js").Node} Node */
/** @typedef {import("./story.js").Story} Story */

/**
 * @typedef {object} Row
 * @property {number} level
 * @property {boolean} backward
 * @property {Node[]} nodes All that the frames tell of.
 * @property {number} size How many the whole search reached.
 */

/**
 * Levels from the start run down the page, and levels from the far end run up it.
 * @param {Story} story
 */
function rowsOf({ nodes, trace }) {
  const { levels = [], back_levels: backLevels = [] } = trace;
  const last = trace.found ? trace.length - 1 : levels.length + backLevels.length - 1;
  /** @type {Row[]} */
  const rows = [];
  /** @type {(level: number, backward: boolean) => Row} */
  const rowAt = (level, backward) =>
    (rows[backward ? last - level : level] ??= { level, backward, nodes: [], size: 0 });
  levels.forEach((size, level) => (rowAt(level, false).size += size));
  backLevels.forEach((size, level) => (rowAt(level, true).size += size));
  for (const node of nodes) rowAt(node.level, node.backward).nodes.push(node);
  for (const row of rows.filter(Boolean)) row.size = Math.max(row.size, row.nodes.length);
  return rows.filter(Boolean);
}

/**
 * What a row draws: its nodes or, of a wide level, the first few, any on the ladder, and a box
 * that stands for the rest.
 * @param {Row} row
 * @param {Set<Node>} ladder
 * @param {import("./types.js").Translate} t
 */
function drawnIn({ nodes, size }, ladder, t) {
  const drawn = nodes.filter(
    (node, at) => size <= WIDE_LEVEL || at < FIRST_FEW || ladder.has(node),
  );
  const rest = size - drawn.length;
  return { drawn, more: rest > 0 ? { word: t("graph.more", { n: rest }) } : null };
}

/**
 * @param {Node} node
 * @param {Story} story
 * @param {number} at
 * @param {Set<Node>} way
 */
function stateOf(node, { trace, usesStack, current }, at, way) {
  const { phase } = trace.frames[at];
  if (node.born > at) return "unseen";
  if (phase === "found" || phase === "halve") {
    if (way.has(node)) return "on-path";
  } else if (node === current[at]) {
    return "current";
  }
  if (usesStack) return way.has(node) ? "waiting" : "done";
  if (node.taken <= at) return "done";
  return node.born === at ? "waiting fresh" : "waiting";
}

/**
 * @param {Node} node
 * @param {import("../shared/layout.js").Box} box
 */
function shapeOf({ word, visit }, box) {
  const shape = nodeShape(word, box, {});
  const corner = { class: "visit", x: box.width / 2 - 4, y: -NODE_HEIGHT / 2 - 6 };
  if (visit > 1) shape.append(svg("text", corner, `×${visit}`));
  return shape;
}

/**
 * Scrolls the panel, never the page.
 * @param {HTMLElement} panel
 * @param {number} top
 * @param {number} bottom
 */
export function keepInView(panel, top, bottom) {
  if (top >= panel.scrollTop && bottom <= panel.scrollTop + panel.clientHeight) return;
  panel.scrollTop = Math.min(top, (top + bottom - panel.clientHeight) / 2);
}

/**
 * @param {Story} story
 * @param {import("./types.js").Translate} t
 * @param {number} height That the levels are spread over, if they fit.
 */
export function graphPanel(story, t, height = 400) {
  const { blank, frames } = story.trace;
  const ladder = new Set(story.usesStack ? [] : wayAt(story, frames.length - 1));
  const rows = rowsOf(story).map((row) => ({ ...row, ...drawnIn(row, ladder, t) }));
  const canvas = html("div", { class: "graph", tabindex: 0, role: "img" });
  const [edgeLayer, countLayer] = [svg("g"), svg("g")];
  /** @type {Map<{word: string}, import("../shared/layout.js").Box>} */
  let boxes = new Map();
  /** @type {number[]} */
  let bands = [];
  /** @type {Map<Node, SVGElement>} */
  const shapes = new Map();
  let shown = 0;

  /**
   * Each level's size so far, and the box for what it does not draw, which names the word in hand.
   * @param {number} at
   * @param {Set<Node>} way
   */
  function showCounts(at, way) {
    const isWhole = at >= story.recorded;
    /** @param {Node[]} nodes */
    const seen = (nodes) => nodes.filter(({ born }) => born <= at).length;
    const sizes = rows.map(({ nodes, size }) => (isWhole ? size : seen(nodes)));
    canvas.ariaLabel = t("graph.sizes", { sizes: sizes.filter(Boolean).join(", ") });
    const counts = rows.flatMap(({ nodes, drawn, more }, row) => {
      const box = more && boxes.get(more);
      if (!box) return [];
      const rest = sizes[row] - seen(drawn);
      const passed = nodes.find((node) => way.has(node) && !shapes.has(node));
      const kind =
        passed && passed === story.current[at] ? "current" : rest > 0 ? "more" : "unseen";
      const size = { class: "level-size", x: 2, y: bands[row] - NODE_HEIGHT / 2 - 9 };
      return [
        nodeShape(passed?.word ?? t("graph.more", { n: rest }), box, { class: `node ${kind}` }),
        sizes[row] > 0 && svg("text", size, t("graph.size", { n: sizes[row] })),
      ];
    });
    fill(countLayer, counts);
  }

  /** @param {number} at */
  function show(at) {
    shown = at;
    const steps = wayAt(story, at);
    const way = new Set(steps);
    for (const [node, shape] of shapes) {
      const kind = blank && node.word.includes(blank) ? " pattern" : "";
      const name = `node ${stateOf(node, story, at, way)}${kind}`;
      if (shape.getAttribute("class") !== name) shape.setAttribute("class", name);
    }
    showCounts(at, way);

    const edges = story.edges.flatMap(({ a, b, born, skipped }) => {
      const [from, to] = [boxes.get(a), boxes.get(b)];
      const onPath = !skipped && way.has(a) && way.has(b);
      const matters = onPath || born === at || story.nodes.length <= CROWD;
      if (!from || !to || from === to || born > at || !matters) return [];
      const kind = onPath ? "on-path" : skipped ? "skipped" : born === at ? "fresh" : "";
      return svg("path", { class: `edge ${kind}`, d: curve(from, to) });
    });
    fill(edgeLayer, edges);

    const focus = boxes.get(steps[steps.length - 1]);
    if (focus) keepInView(canvas, Math.max(0, focus.y - NODE_HEIGHT), focus.y + NODE_HEIGHT);
    else if (at === 0) canvas.scrollTop = 0;
  }

  onWidth(canvas, (room) => {
    const pitch = Math.max(50, Math.min(96, height / Math.max(1, rows.length - 1)));
    const layout = layOut(
      rows.map(({ drawn, more }) => (more ? [...drawn, more] : drawn)),
      room,
      pitch,
      2,
    );
    ({ boxes, bands } = layout);
    for (const { nodes, drawn, more } of rows) {
      for (const node of nodes) {
        const box = boxes.get(drawn.includes(node) || !more ? node : more);
        if (box) boxes.set(node, box);
        if (box && drawn.includes(node)) shapes.set(node, shapeOf(node, box));
      }
    }
    const labels = rows.map(({ level, backward }, row) =>
      levelLabel(backward ? `↑${level}` : level, bands[row]),
    );
    const size = { width: layout.width, height: layout.height + 8 };
    fill(canvas, svg("svg", size, labels, edgeLayer, [...shapes.values()], countLayer));
    show(shown);
  });

  const key = ["current", "waiting", "done"].map((state) =>
    html("span", { class: `chip ${state}` }, t(`graph.${state}${story.usesStack ? ".stack" : ""}`)),
  );
  const element = html(
    "section",
    { class: "panel graph-panel" },
    html("header", {}, html("h3", {}, t("graph")), html("span", { class: "key" }, key)),
    canvas,
  );
  return { element, show };
}
