// What the judge found: the smallest failing case, the slip, the line at fault and the growth.
import { SLIPS, canShowSlip } from "../learn/library.js";
import { addressOf } from "../shared/address.js";
import { button, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { graphOf } from "./graph.js";
import { lineOf } from "./languages.js";
import { MOST_DRAWN, casePicture } from "./picture.js";
import { growthPlot } from "./plot.js";

/** @typedef {import("./languages.js").Case} Case */
/** @typedef {import("../shared/language.js").Translate} Translate */

/** The longest list that is shown, or put in a link. */
const MOST_WORDS = 200;

/**
 * An error's text, with a way to its line.
 * @param {string | null} detail
 * @param {(line: number) => void} onLine
 * @param {Translate} t
 */
export function errorView(detail, onLine, t) {
  if (!detail) return null;
  const line = lineOf(detail);
  return html(
    "div",
    { class: "notice error fault" },
    html("pre", { lang: "en" }, detail.trimEnd()),
    line > 0 && button(t("code.line", { line: String(line) }), () => onLine(line), { id: "line" }),
  );
}

/**
 * Where Learn plays the slip: on the failing case if it can, and otherwise on the slip's own.
 * @param {any} report
 */
function slipAddress({ slip, problem, older_form: isOlder, case: input }) {
  if (!SLIPS.includes(slip)) return null;
  const { from, to, words = [] } = input ?? {};
  const question = { name: "", from, to, words: words.join(), lock: problem === 752 };
  const fits = words.length > 0 && words.length <= MOST_WORDS && !isOlder;
  const own = fits && canShowSlip(question, slip) ? { from, to, words } : {};
  return addressOf("learn", { slip, ...own });
}

/**
 * @param {any} verdict
 * @param {Translate} t
 */
function caseView({ report, expected, got }, t) {
  const { from, to, words, ladder } = report.case;
  const isLock = report.problem === 752;
  const list =
    words.length > MOST_WORDS ? t("code.case.many", { n: words.length }) : words.join(" ");
  const rows = { from, to, [isLock ? "dead_ends" : "words"]: list || "—", expected, got };
  const values = (isLock ? [words, to] : [from, to, words]).map((each) => JSON.stringify(each));
  const isSmall = words.length + ladder.length <= MOST_DRAWN;
  const label = t("code.picture", { ladder: ladder.join(" → ") || "—" });
  return [
    html(
      "div",
      { class: "failing" },
      html(
        "dl",
        {},
        Object.entries(rows).flatMap(([name, value]) => [
          html("dt", {}, t(`code.case.${name}`)),
          html("dd", { class: name }, value),
        ]),
      ),
      isSmall && casePicture(graphOf(report.case, report), words, ladder, label).element,
    ),
    !report.older_form &&
      html(
        "details",
        {},
        html("summary", {}, t("code.paste")),
        html("pre", { tabindex: 0 }, values.join("\n")),
      ),
  ];
}

/**
 * @param {any} verdict What wasm/judge.cpp gave.
 * @param {{onLine: (line: number) => void, onWatch: (() => void) | null}} listeners
 * @param {Translate} t
 */
export function verdictView(verdict, { onLine, onWatch }, t) {
  const { report, headline, remarks, timings, reference_timings: ours } = verdict;
  const lesson = slipAddress(report);
  const mark = icon(report.verdict === "accepted" ? "yes" : "no");
  return html(
    "div",
    { class: "judged", "data-verdict": report.verdict, "data-slip": report.slip },
    html("h2", {}, mark, headline),
    report.case && caseView(verdict, t),
    errorView(report.detail, onLine, t),
    report.slip &&
      html("p", { class: "notice" }, html("strong", {}, report.feedback), " ", report.advice),
    (onWatch || lesson) &&
      html(
        "div",
        { class: "row" },
        onWatch && button(t("code.watch.failing"), onWatch, { id: "watch-failing" }),
        lesson && html("a", { id: "play-slip", href: lesson }, t("code.play_slip")),
      ),
    [...report.notes, ...remarks].map((text) => html("p", {}, text)),
    growthPlot({ yours: timings, ours }, t),
  );
}
