// The five methods side by side, measured on the question in hand.
import { html } from "../shared/dom.js";
import { formatNumber } from "../shared/language.js";

/** @type {Record<string, string[]>} Time, then space. */
const BOUNDS = {
  exhaustive: ["N! · N · L", "N · L"],
  scan: ["N² · L", "N · L"],
  alphabet: ["N · A · L²", "N · L"],
  wildcard: ["N · L²", "N · L²"],
  bidirectional: ["N · A · L²", "N · L"],
};

/** @type {(keyof import("./types.js").Counters)[]} */
const COUNTERS = ["tried", "taken", "visited", "peak"];

/**
 * @param {import("./types.js").Summary[]} rows
 * @param {string} chosen The method on show.
 * @param {import("./types.js").Translate} t
 */
export function comparison(rows, chosen, t) {
  /**
   * @param {import("./types.js").Summary} row
   * @param {keyof import("./types.js").Counters} name
   */
  const measure = ({ counters, finished }, name) => {
    // A method that was stopped would dwarf the rest, and its true figure is unknown anyway.
    const most = Math.max(1, ...rows.map((row) => (row.finished ? row.counters[name] : 0)));
    const bar = html("span", { class: finished ? "bar" : "bar open" });
    bar.style.width = `${100 * Math.min(1, counters[name] / most)}%`;
    return html(
      "td",
      { class: "measure" },
      `${finished ? "" : "≥ "}${formatNumber(counters[name])}`,
      bar,
    );
  };
  const body = rows.map((row) =>
    html(
      "tr",
      { "aria-current": row.method === chosen && "true" },
      html("th", { scope: "row" }, t(`method.${row.method}`)),
      COUNTERS.map((name) => measure(row, name)),
      html("td", {}, row.finished ? row.length : t("compare.stopped")),
      BOUNDS[row.method].map((bound) => html("td", { class: "bound" }, `O(${bound})`)),
    ),
  );
  const headings = [
    "method",
    ...COUNTERS.map((name) => `counter.${name}`),
    "compare.length",
    "compare.time",
    "compare.space",
  ];
  const head = html(
    "tr",
    {},
    headings.map((key) => html("th", { scope: "col" }, t(key))),
  );
  return html(
    "section",
    { class: "card comparison" },
    html("h2", {}, t("compare", { from: rows[0].from, to: rows[0].to })),
    html(
      "div",
      { class: "scrolls", tabindex: 0 },
      html("table", {}, html("thead", {}, head), html("tbody", {}, body)),
    ),
    html("p", { class: "hint" }, t("compare.note")),
  );
}
