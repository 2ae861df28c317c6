// The C++ that ran, with the paragraph of the frame's phase lit.
import { html } from "../shared/dom.js";
import { keepInView } from "./graph.js";

/** @typedef {{path: string, text: string, phases: Record<string, number[]>}} Listing */

const KEYWORDS =
  "auto|bool|break|const|constexpr|continue|else|false|for|if|inline|return|struct|throw|true|while";
const TOKEN = new RegExp(`(//.*|^#.*|# .*|"[^"]*"|\\bwatch\\.\\w+|\\b(?:${KEYWORDS})\\b)`);

/** @param {string} token */
function kindOf(token) {
  if (/^(\/\/|#|")/.test(token)) return "comment";
  return token.startsWith("watch.") ? "watch" : "keyword";
}

/**
 * @param {string} line
 * @param {number} index
 */
function lineView(line, index) {
  // Splitting at a group puts what it matched at the odd places.
  const parts = line
    .split(TOKEN)
    .map((part, at) => (at % 2 ? html("span", { class: kindOf(part) }, part) : part));
  return html("div", { class: "line", "data-number": index + 1 }, html("code", {}, parts));
}

/**
 * Source code, one child a line.
 * @param {string} text
 */
export function codeView(text) {
  const lines = text.trimEnd().split("\n").map(lineView);
  return html("div", { class: "code", tabindex: 0, lang: "en" }, lines);
}

/** @param {Listing} listing */
function fileView({ path, text, phases }) {
  const body = codeView(text);
  const lines = [...body.querySelectorAll("div")];
  /** @param {string} phase */
  const light = (phase) => {
    const [from, to] = phases[phase] ?? [0, 0];
    lines.forEach((line, index) => line.classList.toggle("lit", index + 1 >= from && index < to));
    // While the other file is at work, this one shows where the two join.
    const span = phases[phase] ?? phases.look ?? phases.queue ?? [];
    const [first, last] = span.map((number) => lines[number - 1]);
    if (first) keepInView(body, first.offsetTop, last.offsetTop + last.offsetHeight);
  };
  return { path, body, light, searches: "start" in phases };
}

/**
 * @param {import("./types.js").Trace} trace
 * @param {Listing[]} listings
 * @param {import("./types.js").Translate} t
 */
export function sourcePanel(trace, listings, t) {
  // The search goes above its rule for neighbours, and each file keeps its own place.
  const files = listings.map(fileView).sort((a, b) => Number(b.searches) - Number(a.searches));
  /** @param {number} at */
  const show = (at) => files.forEach((file) => file.light(trace.frames[at].phase));
  const panes = files.flatMap(({ path, body }, place) => [
    html(
      "header",
      {},
      html("h3", {}, t(place === 0 ? "source" : "source.rule")),
      html("span", { class: "path", title: path }, path.split("/").at(-1)),
    ),
    body,
  ]);
  return { element: html("section", { class: "panel source-panel" }, panes), show };
}
