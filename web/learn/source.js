// The C++ that ran, with the paragraph of the frame's phase lit.
import { fill, html } from "../shared/dom.js";
import { keepInView } from "./graph.js";

/** @typedef {{path: string, text: string, phases?: Record<string, number[]>}} Listing */

const KEYWORDS =
  "auto|bool|break|const|constexpr|continue|else|false|for|if|inline|return|struct|throw|true|while";
const TOKEN = new RegExp(`(//.*|^#.*|"[^"]*"|\\bwatch\\.\\w+|\\b(?:${KEYWORDS})\\b)`);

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
 * @param {import("./types.js").Trace} trace
 * @param {Listing[]} listings
 * @param {import("./types.js").Translate} t
 */
export function sourcePanel(trace, listings, t) {
  const files = listings.map((listing) => ({
    ...listing,
    lines: listing.text.trimEnd().split("\n").map(lineView),
  }));
  const path = html("span", { class: "path" });
  const body = html(
    "div",
    { class: "code", tabindex: 0, lang: "en" },
    files.flatMap((file) => [html("h4", {}, file.path), ...file.lines]),
  );

  /** @param {number} at */
  function show(at) {
    const { phase } = trace.frames[at];
    for (const line of body.querySelectorAll(".lit")) line.classList.remove("lit");
    const file = files.find(({ phases }) => phases?.[phase]);
    fill(path, file?.path);
    if (!file?.phases) return;
    const [first, last] = file.phases[phase];
    const lit = file.lines.slice(first - 1, last);
    for (const line of lit) line.classList.add("lit");
    const end = lit[lit.length - 1];
    keepInView(body, lit[0].offsetTop, end.offsetTop + end.offsetHeight);
  }

  const header = html("header", {}, html("h3", {}, t("source")), path);
  return { element: html("section", { class: "panel source-panel" }, header, body), show };
}
