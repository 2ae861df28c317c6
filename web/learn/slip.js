// A mistaken search beside the right one, as far as the first invariant that it breaks.
import { button, fill, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { graphPanel } from "./graph.js";
import { codeLink, languageMenu, readSolution } from "./solution.js";
import { codeView } from "./source.js";
import { invariantList, waitingLists, wordList } from "./state.js";
import { tell } from "./story.js";
import { transport } from "./transport.js";

/** @typedef {import("./types.js").Trace} Trace */
/** @typedef {import("./types.js").Translate} Translate */

/**
 * @param {"wrong" | "right"} kind
 * @param {Translate} t
 */
const sideTitle = (kind, t) =>
  html("h3", {}, icon(kind === "wrong" ? "no" : "yes"), t(`slip.${kind}`));

/**
 * The slip as a whole solution, beside the right one. Each has the lines lit that the other lacks.
 * @param {string} slip
 * @param {import("./solution.js").SourceFile[]} solutions
 * @param {Translate} t
 */
function sourcesOf(slip, solutions, t) {
  const sound = slip === "turns_by_word" ? "two_ended" : "sound";
  const stems = [slip, sound].map((name) => `examples/slips/${name}`);
  const sides = html("div", { class: "sides sources" });
  const language = languageMenu(solutions, stems[0], show, t);

  function show() {
    const files = stems.map((stem) => readSolution(solutions, stem, language.value));
    const sections = files.map((file, at) => {
      const kind = at === 0 ? "wrong" : "right";
      const shared = files[1 - at].code.split("\n");
      const listing = codeView(file.code);
      // The first line is a comment that names the file.
      for (const line of [...listing.children].slice(1)) {
        line.classList.toggle("lit", !shared.includes(line.textContent ?? ""));
      }
      const title = sideTitle(kind, t);
      title.append(codeLink("127", file, t) || "");
      return html("section", { class: `side ${kind}` }, title, listing);
    });
    fill(sides, sections);
  }
  show();
  return [html("div", { class: "row" }, html("h3", {}, t("slip.solution")), language), sides];
}

/**
 * One of the two searches. Past its own last frame, it stays there.
 * @param {"wrong" | "right"} kind
 * @param {Trace} trace
 * @param {Translate} t
 */
function side(kind, trace, t) {
  const story = tell(trace);
  const graph = graphPanel(story, t, 130);
  const why = html("p", { class: "why", "aria-live": kind === "wrong" && "polite" });
  const lists = html("div", { class: "lists" });

  /** @param {number} wanted */
  function show(wanted) {
    const at = Math.min(wanted, story.trace.frames.length - 1);
    const { message, invariants } = story.trace.frames[at];
    fill(why, t(message.key, message.arguments));
    why.classList.toggle("broken", Object.values(invariants).includes(false));
    fill(lists, waitingLists(story, at, t));
    graph.show(at);
  }
  const title = sideTitle(kind, t);
  const element = html("section", { class: `side ${kind}` }, title, why, graph.element, lists);
  return { element, show, frames: story.trace.frames };
}

/**
 * Call `go` once the element is in the page.
 * @param {Trace & {slip: import("./types.js").Slip}} trace
 * @param {import("./solution.js").SourceFile[]} solutions
 * @param {(at: number) => void} onFrame
 * @param {Translate} t
 * @param {AbortSignal} signal
 */
export function slipStage(trace, solutions, onFrame, t, signal) {
  const { name, broken, frame, message } = trace.slip;
  const wrong = side("wrong", trace, t);
  const right = side("right", trace.slip.right, t);
  const last = wrong.frames.length - 1;
  const checks = html("div");
  const outcome = html("div", { class: "outcome", role: "status" });

  /** @param {number} at */
  function show(at) {
    wrong.show(at);
    right.show(at);
    fill(checks, invariantList(wrong.frames[at].invariants, t));
    const cut = last >= trace.frames.length && t("ending.cut", { n: trace.frames.length });
    // Past a cut, the search's frames have other numbers than the player's.
    const stop =
      frame &&
      t(cut ? "slip.stop.later" : "slip.stop", { frame, invariant: t(`invariant.${broken}`) });
    const sentences = at === last ? [cut, stop, t(message.key, message.arguments)] : [];
    fill(
      outcome,
      sentences.map((sentence) => sentence && html("p", {}, sentence)),
    );
    onFrame(at);
  }

  const onPlay = () => player.element.scrollIntoView({ block: "nearest" });
  const player = transport(last + 1, { onFrame: show, onPlay }, t, signal);
  function jump() {
    player.go(last);
    outcome.scrollIntoView({ block: "center" });
  }
  if (broken) player.element.append(button(t("slip.jump"), jump, { id: "jump" }));
  const { from, to, list, list_size: size } = trace;
  const element = html(
    "section",
    { class: "card stage slip", "data-slip": name },
    html(
      "header",
      {},
      html("h2", {}, t("text.title.slip", { slip: t(`slip.${name}`), from, to })),
      html("p", {}, t(`slip.${name}.text`)),
      wordList(t, "list", list.slice(0, 16), size, () => ""),
    ),
    html("div", { class: "narration" }, player.element),
    outcome,
    html("div", { class: "sides" }, wrong.element, right.element),
    sourcesOf(name, solutions, t),
    html("section", {}, html("h3", {}, t("invariants")), checks),
  );
  return { element, go: player.go };
}
