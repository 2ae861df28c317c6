// The search's graph, laid out by level. Places stay fixed while the frames fill them in.
import { fill, html, svg } from "../shared/dom.js";
import { NODE_HEIGHT, curve, layOut, levelLabel, nodeShape, onWidth } from "../shared/layout.js";
import { wayAt } from "./story.js";

const MOST_NODES = 4000;
/** With more nodes than this, only the edges that a frame is about are drawn. */
const CROWD = 70;
const PANEL_HEIGHT = 460;

/** @typedef {import("./story.js").Node} Node */
/** @typedef {import("./story.js").Story} Story */

/**
 * Levels from the start run down the page, and levels from the far end run up it.
 * @param {Story} story
 */
function rowsOf({ nodes, edges, trace }) {
  const shown = nodes.slice(0, MOST_NODES);
  /** @param {boolean} backward */
  const depth = (backward) =>
    Math.max(0, ...shown.filter((node) => node.backward === backward).map(({ level }) => level));
  const met = edges.some(({ a, b }) => a.backward !== b.backward);
  const last = met ? trace.length - 1 : depth(false) + depth(true) + 1;
  /** @type {Node[][]} */
  const rows = [];
  for (const node of shown)
    (rows[node.backward ? last - node.level : node.level] ??= []).push(node);
  return rows.filter(Boolean);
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
 */
export function graphPanel(story, t) {
  const rows = rowsOf(story);
  const { blank } = story.trace;
  const canvas = html("div", {
    class: "graph",
    tabindex: 0,
    role: "img",
    "aria-label": t("graph"),
  });
  const edgeLayer = svg("g");
  /** @type {Map<Node, import("../shared/layout.js").Box>} */
  let boxes = new Map();
  /** @type {Map<Node, SVGElement>} */
  const shapes = new Map();
  let shown = 0;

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

    const edges = story.edges.flatMap(({ a, b, born, skipped }) => {
      const [from, to] = [boxes.get(a), boxes.get(b)];
      const onPath = !skipped && way.has(a) && way.has(b);
      const matters = onPath || born === at || story.nodes.length <= CROWD;
      if (!from || !to || born > at || !matters) return [];
      const kind = onPath ? "on-path" : skipped ? "skipped" : born === at ? "fresh" : "";
      return svg("path", { class: `edge ${kind}`, d: curve(from, to) });
    });
    fill(edgeLayer, edges);

    const focus = boxes.get(steps[steps.length - 1]);
    if (focus) keepInView(canvas, Math.max(0, focus.y - NODE_HEIGHT), focus.y + NODE_HEIGHT);
    else if (at === 0) canvas.scrollTop = 0;
  }

  onWidth(canvas, (room) => {
    const pitch = Math.max(46, Math.min(96, (PANEL_HEIGHT - 2 * NODE_HEIGHT) / (rows.length - 1)));
    const layout = layOut(rows, room, pitch);
    boxes = layout.boxes;
    for (const [node, box] of boxes) {
      const shape = nodeShape(node.word, box, {});
      const corner = { class: "visit", x: box.width / 2 - 4, y: -NODE_HEIGHT / 2 - 6 };
      if (node.visit > 1) shape.append(svg("text", corner, `×${node.visit}`));
      shapes.set(node, shape);
    }
    const labels = rows.map(([{ level, backward }], row) =>
      levelLabel(backward ? `↑${level}` : level, layout.bands[row]),
    );
    const size = { width: layout.width, height: layout.height + 8 };
    fill(canvas, svg("svg", size, labels, edgeLayer, [...shapes.values()]));
    show(shown);
  });

  const key = ["current", "waiting", "done"].map((state) =>
    html("span", { class: `chip ${state}` }, t(`graph.${state}${story.usesStack ? ".stack" : ""}`)),
  );
  const element = html(
    "section",
    { class: "panel graph-panel" },
    html("header", {}, html("h3", {}, t("graph")), html("span", { class: "key" }, key)),
    story.nodes.length > MOST_NODES &&
      html("p", { class: "hint" }, t("graph.cut", { n: MOST_NODES })),
    canvas,
  );
  return { element, show };
}
