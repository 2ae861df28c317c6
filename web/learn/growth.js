// Each method's measured work as the list grows.
import { button, fill, html, svg } from "../shared/dom.js";
import { formatNumber } from "../shared/language.js";
import { onWidth } from "../shared/layout.js";

/** @typedef {{words: number, tried: number, finished: boolean}} Point */
/** @typedef {{from: string, methods: Record<string, Point[]>}} Growth */
/** @typedef {import("./types.js").Translate} Translate */

const HEIGHT = 300;
const MARGIN = { top: 26, right: 20, bottom: 44, left: 44 };
const brief = new Intl.NumberFormat("en", { notation: "compact" }).format;

/** @param {Point[]} points */
const lastOf = (points) => points[points.length - 1];

/**
 * Round ticks that cover the values, and the place of a value from the first tick (0) to the last (1).
 * @param {number[]} values
 * @param {boolean} isLog
 */
function axis(values, isLog) {
  const most = Math.max(...values);
  const [low, high] = [Math.min(...values), most].map(Math.log10);
  const decade = 10 ** Math.floor(high);
  const step = decade / (most > 5 * decade ? 0.5 : most > 2 * decade ? 1 : 2);
  const [first, last] = isLog ? [Math.floor(low), Math.ceil(high)] : [0, Math.ceil(most / step)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, at) =>
      isLog ? 10 ** (first + at) : at * step,
    ),
    place: (/** @type {number} */ value) =>
      ((isLog ? Math.log10(value) : value / step) - first) / (last - first),
  };
}

/**
 * @param {Growth["methods"]} methods
 * @param {number} width
 * @param {boolean} isLog
 * @param {Translate} t
 */
function chart(methods, width, isLog, t) {
  const all = Object.values(methods).flat();
  const across = axis(
    all.map(({ words }) => words),
    isLog,
  );
  const up = axis(
    all.map(({ tried }) => tried),
    isLog,
  );
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  /** @param {number} words */
  const x = (words) => MARGIN.left + across.place(words) * (right - MARGIN.left);
  /** @param {number} tried */
  const y = (tried) => bottom - up.place(tried) * (bottom - MARGIN.top);

  const grid = up.ticks.flatMap((tick) => [
    svg("path", { class: "grid", d: `M${MARGIN.left} ${y(tick)}H${right}` }),
    svg("text", { x: MARGIN.left - 6, y: y(tick) + 4, "text-anchor": "end" }, brief(tick)),
  ]);
  const centred = { "text-anchor": "middle" };
  const sizes = across.ticks.map((tick) =>
    svg("text", { x: x(tick), y: bottom + 18, ...centred }, formatNumber(tick)),
  );
  const curves = Object.entries(methods).map(([method, points]) => {
    // The work of a method that was stopped lies somewhere off the top.
    const places = points.map(({ words, tried, finished }) => [
      x(words),
      finished ? y(tried) : MARGIN.top,
    ]);
    const dots = places
      .filter((_, at) => points[at].finished)
      .map(([cx, cy]) => svg("circle", { cx, cy, r: 3 }));
    return svg("g", { class: `curve ${method}` }, svg("path", { d: `M${places.join("L")}` }), dots);
  });
  return svg(
    "svg",
    { width, height: HEIGHT, "aria-hidden": "true" },
    grid,
    sizes,
    svg("text", { x: 0, y: 12 }, t("growth.tried")),
    svg("text", { x: (MARGIN.left + right) / 2, y: HEIGHT - 5, ...centred }, t("growth.words")),
    curves,
  );
}

/**
 * Each method with its line and its last figure, the costliest first.
 * @param {Growth["methods"]} methods
 * @param {Translate} t
 */
function legend(methods, t) {
  /** @param {[string, Point[]]} entry */
  const cost = ([, points]) => (lastOf(points).finished ? lastOf(points).tried : Infinity);
  const items = Object.entries(methods)
    .sort((a, b) => cost(b) - cost(a))
    .map(([method, points]) => {
      const { words, tried, finished } = lastOf(points);
      const sample = { class: `curve ${method}`, width: 30, height: 8, "aria-hidden": "true" };
      return html(
        "li",
        {},
        svg("svg", sample, svg("path", { d: "M0 4H30" })),
        t(`method.${method}`),
        html("span", {}, finished ? formatNumber(tried) : t("growth.stopped", { n: words })),
      );
    });
  return html("ul", { class: "legend" }, items);
}

/**
 * @param {Growth["methods"]} methods
 * @param {Translate} t
 */
function numbers(methods, t) {
  const headings = [t("growth.words"), ...Object.keys(methods).map((name) => t(`method.${name}`))];
  /** @param {Point | undefined} point */
  const cell = (point) =>
    html("td", {}, point && `${point.finished ? "" : "≥ "}${formatNumber(point.tried)}`);
  const rows = methods.scan.map(({ words }, at) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, formatNumber(words)),
      Object.values(methods).map((points) => cell(points[at])),
    ),
  );
  const head = html(
    "tr",
    {},
    headings.map((heading) => html("th", { scope: "col" }, heading)),
  );
  const table = html("table", {}, html("thead", {}, head), html("tbody", {}, rows));
  return html(
    "details",
    {},
    html("summary", {}, t("growth.numbers")),
    html("div", { class: "scrolls", tabindex: 0 }, table),
  );
}

/**
 * @param {Growth} growth
 * @param {Translate} t
 */
export function growthPlot({ from, methods }, t) {
  const canvas = html("div", { class: "plot" });
  let isLog = false;
  const draw = () => fill(canvas, chart(methods, canvas.clientWidth, isLog, t));
  const scale = button(t("growth.log"), () => {
    isLog = !isLog;
    fill(scale, t(isLog ? "growth.linear" : "growth.log"));
    draw();
  });
  onWidth(canvas, draw);

  const { words: n, tried } = lastOf(methods.scan);
  const times = Math.round(tried / lastOf(methods.alphabet).tried);
  return html(
    "section",
    { class: "card growth" },
    html("h2", {}, t("growth", { n })),
    html("p", {}, t("growth.lede", { n, times })),
    canvas,
    html("div", { class: "beside" }, legend(methods, t), scale),
    html("p", { class: "hint" }, t("growth.note", { from })),
    numbers(methods, t),
  );
}
