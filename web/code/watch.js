// Steps through a recorded run: the line, the variables, and the collections on the graph.
import { keepInView } from "../learn/graph.js";
import { codeView } from "../learn/source.js";
import { transport } from "../learn/transport.js";
import { button, fill, html } from "../shared/dom.js";
import { departureOf } from "./departure.js";
import { graphOf } from "./graph.js";
import { badgeClass, casePicture } from "./picture.js";
import { CALLS, changesOf } from "./recording.js";

/** @typedef {import("./recording.js").Value} Value */
/** @typedef {import("../shared/language.js").Translate} Translate */

const MOST_CHIPS = 40;

/**
 * @param {string} name
 * @param {Value} value
 * @param {number} badge
 * @param {string[]} fresh
 * @param {Translate} t
 */
function collectionView(name, { text, kind, words, numbers }, badge, fresh, t) {
  const chips = (words ?? []).slice(0, MOST_CHIPS).map((word, at) => {
    const state = fresh.includes(word) ? "chip waiting fresh" : "chip";
    return html("span", { class: state }, word, numbers && html("small", {}, ` ${numbers[at]}`));
  });
  const rest = (words?.length ?? 0) - chips.length;
  return html(
    "div",
    { class: "word-list", "data-name": name },
    html(
      "h3",
      {},
      words && html("b", { class: badgeClass(badge) }, badge),
      name === CALLS ? t("code.watch.calls") : html("code", {}, name),
      words && html("span", {}, words.length),
    ),
    (!words || kind === "dict" || kind === "buckets") && html("code", { class: "hint" }, text),
    words
      ? html("div", { class: "chips" }, chips, rest > 0 && t("state.more", { n: rest }))
      : html("p", { class: "hint undrawn" }, t("code.watch.undrawn")),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement} body
 */
const panel = (title, body) =>
  html("section", { class: "panel" }, html("header", {}, html("h3", {}, title)), body);

/**
 * Call `start` once the element is in the page.
 * @param {any} run The tracer's recording, with what `ladder_check` says of its reply.
 * @param {import("./languages.js").Case} input
 * @param {boolean} isSlow Whether the judge found the solution to run on.
 * @param {Translate} t
 * @param {AbortSignal} signal
 */
export function watchStage(run, input, isSlow, t, signal) {
  /** @type {{steps: import("./recording.js").Step[], values: Value[]}} */
  const { steps, values } = run;
  const graph = graphOf(input, run);
  const changes = changesOf(steps, values);
  const departure = departureOf(run, changes, graph, isSlow);
  const names = [...new Set(changes.map(({ name }) => name))];
  const touched = changes.flatMap(({ added }) => added);
  const picture = casePicture(
    graph,
    [...touched, ...input.words],
    run.ladder,
    t("code.watch.graph"),
  );
  const undrawn = new Set(touched.filter((word) => !picture.words.includes(word))).size;
  const listing = codeView(run.source);
  const state = html("div", { class: "lists", tabindex: 0 });
  const why = html("p", { class: "why", "aria-live": "polite" });
  const controls = html("div");
  let shown = 0;

  /** @param {number} at */
  function show(at) {
    shown = at;
    const { line, variables } = steps[at];
    const named = Object.entries(variables).map(([name, index]) => ({ name, ...values[index] }));
    const here = changes.filter((change) => change.at === at);
    const fresh = (/** @type {string} */ name) => here.find((c) => c.name === name)?.added ?? [];
    const badgeOf = (/** @type {string} */ name) => names.indexOf(name) + 1;
    const plain = named.filter(({ kind }) => !kind);
    fill(
      state,
      named
        .filter(({ kind }) => kind)
        .map((each) => collectionView(each.name, each, badgeOf(each.name), fresh(each.name), t)),
      html(
        "dl",
        { class: "variables" },
        plain.flatMap(({ name, text }) => [html("dt", {}, name), html("dd", {}, text)]),
      ),
    );

    // The arguments that never change are not words in hand.
    const inHand = plain.filter(({ name }) => variables[name] !== steps[0].variables[name]);
    picture.show((word) => ({
      state: here.some(({ added, isNew }) => !isNew && added.includes(word))
        ? "waiting fresh"
        : inHand.some((each) => each.word === word)
          ? "current"
          : "",
      badges: named.filter(({ words }) => words?.includes(word)).map(({ name }) => badgeOf(name)),
    }));

    const isDeparture = at === departure?.at;
    for (const [index, row] of [...listing.querySelectorAll("div")].entries()) {
      row.classList.toggle("lit", index + 1 === line);
      row.classList.toggle("departs", index + 1 === line && isDeparture);
      if (index + 1 === line) keepInView(listing, row.offsetTop, row.offsetTop + row.offsetHeight);
    }
    const told = here.flatMap(({ name, added, removed }) =>
      Object.entries({ removed, added })
        .filter(([, words]) => words.length > 0)
        .map(([key, words]) =>
          t(`code.watch.${key}`, {
            name: name === CALLS ? t("code.watch.calls") : name,
            words: words.slice(0, 8).join(", ") + (words.length > 8 ? ", …" : ""),
          }),
        ),
    );
    fill(why, [t("code.watch.line", { line: String(line) }), ...told].join(" "));
  }

  let playing = new AbortController();
  signal.addEventListener("abort", () => playing.abort());
  /** @type {(at: number) => void} */
  let go = show;

  /** Makes the controls, for every step or only for those that change a collection. */
  function start() {
    playing.abort();
    playing = new AbortController();
    const telling = new Set([0, steps.length - 1, departure?.at, ...changes.map(({ at }) => at)]);
    const stops = [...steps.keys()].filter((at) => everyLine.checked || telling.has(at));
    const listeners = { onFrame: (/** @type {number} */ at) => show(stops[at]), onPlay() {} };
    const player = transport(stops.length, listeners, t, playing.signal);
    fill(controls, player.element);
    go = (wanted) => player.go(stops.findLastIndex((at) => at <= wanted));
    go(shown);
  }

  const everyLine = html("input", {
    type: "checkbox",
    id: "every-line",
    checked: changes.every(({ isNew }) => isNew),
    onchange: start,
  });
  const ending = /^!(time|memory)/.test(run.reply) ? "no_answer" : run.is_right ? "right" : "wrong";
  const element = html(
    "section",
    { class: "card stage watching" },
    html("h2", { class: "unseen" }, t("code.watch")),
    html(
      "div",
      { class: "narration" },
      controls,
      html(
        "div",
        { class: "row" },
        why,
        html("label", { class: "choice" }, everyLine, t("code.watch.every_line")),
      ),
    ),
    departure &&
      html(
        "div",
        { class: "row departure", "data-departure": departure.key },
        html(
          "p",
          {},
          html("strong", {}, t("code.departs", { line: String(steps[departure.at].line) })),
          " ",
          t(`code.departs.${departure.key}`, departure.values),
        ),
        button(t("code.departs.go"), () => go(departure.at), { id: "jump" }),
      ),
    html(
      "div",
      { class: "panels" },
      panel(t("code.solution"), listing),
      panel(t("code.watch.graph"), picture.element),
      panel(t("code.watch.variables"), state),
    ),
    html(
      "p",
      { class: "ending", "data-ending": ending },
      html("strong", {}, t(`code.watch.${ending}`, { got: run.got, expected: run.expected })),
      run.is_cut && html("span", {}, t("code.watch.cut", { n: steps.length })),
      undrawn > 0 && html("span", {}, t("code.watch.left_out", { n: undrawn })),
      !departure && !run.is_right && html("span", {}, t("code.departs.unknown")),
    ),
    run.printed &&
      html(
        "details",
        { id: "printed" },
        html("summary", {}, t("code.watch.printed")),
        html("pre", { tabindex: 0 }, run.printed),
      ),
  );
  return { element, start };
}
