// The Learn tab: a chapter of the lesson above, and a real search to step through below.
import { writeAddress, writeAddressSoon } from "../shared/address.js";
import { getOnce, recorded } from "../shared/api.js";
import { errorNotice, fill, html } from "../shared/dom.js";
import { loadText } from "../shared/language.js";
import { describeList, findCase, isCutShort, readPasted, unquote } from "../shared/pasted.js";
import { CHAPTERS, chapterText, contents } from "./chapters.js";
import { chooser, dropDraft } from "./chooser.js";
import { comparison } from "./compare.js";
import { figureOf } from "./figure.js";
import { growthPlot } from "./growth.js";
import {
  METHODS,
  OWN,
  SLIPS,
  TELLING,
  canShowSlip,
  lookUp,
  problemOf,
  readyQuestions,
} from "./library.js";
import { slipStage } from "./slip.js";
import { stage } from "./stage.js";

/** @typedef {import("./chapters.js").Chapter} Chapter */
/** @typedef {import("./library.js").Question} Question */
/** @typedef {import("./types.js").Translate} Translate */
/** @typedef {{chapter: Chapter, method: string, slip: string | null, question: Question, frame: number}} View */

/**
 * Whatever the address leaves out, or gets wrong, comes from the chapter.
 * @param {URLSearchParams} parameters
 * @param {Question[]} ready
 * @returns {View}
 */
function readView(parameters, ready) {
  const named = CHAPTERS.find(({ name }) => name === parameters.get("chapter"));
  const opening = named ? null : recorded;
  const slip = SLIPS.find((name) => name === (parameters.get("slip") ?? opening?.slip)) ?? null;
  const fitting = slip ? "slips" : opening?.method;
  const chapter = named ?? CHAPTERS.find(({ name }) => name === fitting) ?? CHAPTERS[0];
  const wanted = parameters.get("method") ?? opening?.method;
  const method = METHODS.find((name) => name === wanted) ?? chapter.method;
  const view = { chapter, method, slip, frame: Number(parameters.get("frame") ?? 1) - 1 };

  const [from, to, avoid] = ["from", "to", "avoid"].map((name) => parameters.get(name) ?? "");
  const words = parameters.get("case") ?? parameters.get("words");
  if (((from && to) || words !== null) && !recorded) {
    const lock = parameters.get("lock") === "1";
    const limits = lock
      ? { words: [words, avoid].filter(Boolean).join() }
      : { words, avoid: avoid || undefined };
    return { ...view, question: { name: OWN, from, to, lock, ...limits } };
  }
  const example = parameters.get("example") ?? (opening ? OWN : !slip && chapter.example);
  const question = ready.find(({ name }) => name === example);
  if (slip)
    return { ...view, question: question && canShowSlip(question, slip) ? question : TELLING };
  return { ...view, question: question ?? ready[0] };
}

/** @param {View} view */
function toParameters({ chapter, method, slip, question, frame }) {
  const { name, from, to, words, avoid, lock } = question;
  const asked = name === OWN && !recorded ? { from, to, words, avoid, lock } : { example: name };
  return { chapter: chapter.name, method, slip, ...asked, frame: frame > 0 && frame + 1 };
}

/**
 * For the lock, a text "lock.KEY" stands in for KEY; for genes, "genes.KEY" does.
 * @param {Question} question
 * @param {Translate} t
 * @returns {Translate}
 */
function inTermsOf(question, t) {
  const variant = { 127: "", 433: "genes.", 752: "lock." }[problemOf(question)];
  return (key, values, fallback) => t(variant + key, values, t(key, values, fallback));
}

/**
 * A slip's own case, to be edited. The one long case is on the whole dictionary.
 * @param {import("./types.js").Trace} trace
 * @returns {Question}
 */
function questionOf({ from, to, list, list_size: size }) {
  return { ...TELLING, from, to, words: size > list.length ? null : list.join(" ") };
}

/**
 * What the engine made of the learner's own list.
 * @param {Question} question
 * @param {import("./types.js").Trace} trace
 * @param {Translate} t
 */
async function readingOf({ name, words, avoid, lock }, trace, t) {
  if (name !== OWN || words === null) return null;
  const read = [...new Set((await readPasted(words)).words)];
  const unused = lock || avoid ? 0 : read.length - trace.list_size;
  return html(
    "p",
    { class: "hint reading" },
    html("span", {}, describeList(read, t)),
    unused > 0 && html("strong", {}, t("own.unused", { n: unused, from: trace.from })),
  );
}

/** @type {import("../shared/shell.js").Mount} */
export async function mount(root, parameters, signal) {
  const [inWords, ready, sources] = await Promise.all([
    loadText("page/learn"),
    readyQuestions(),
    getOnce("api/source"),
  ]);
  let view = readView(parameters, ready);
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());
  const terms = () => inTermsOf(view.question, inWords);

  /** @type {Map<boolean, Question>} The own question in use for words, and (true) for the lock. */
  const inUse = new Map();
  /** @param {Question} question */
  function noteInUse(question) {
    if (question.name === OWN) inUse.set(Boolean(question.lock), question);
    else if (question !== TELLING) inUse.delete(Boolean(question.lock));
  }
  if (recorded) noteInUse(ready[0]);

  /**
   * @param {Partial<View>} change
   * @param {string} [focus] The id of what then has the focus, if not what has it now.
   */
  function revise(change, focus) {
    view = { ...view, frame: 0, ...change };
    writeAddress("learn", toParameters(view), { push: true });
    show(focus);
  }

  /** @param {string} name */
  const example = (name) => ready.find((question) => question.name === name) ?? ready[0];
  const listeners = {
    onExample: (/** @type {string} */ name) => {
      dropDraft();
      revise({ question: example(name), slip: null });
    },
    // An own question stays through the lesson, in every chapter that it fits.
    onChapter: (/** @type {Chapter} */ chapter, focus = "") => {
      const usual = example(chapter.example);
      const question = inUse.get(Boolean(usual.lock)) ?? usual;
      revise({ chapter, method: chapter.method, slip: null, question }, focus);
    },
  };

  /** @param {number} frame */
  function onFrame(frame) {
    if (frame === view.frame) return;
    view.frame = frame;
    writeAddressSoon("learn", () => toParameters(view), signal);
  }

  /**
   * A whole test case, in whichever box it was pasted, becomes the question.
   * @param {AbortSignal} shown
   */
  async function adoptCase(shown) {
    const { name, from, to, words } = view.question;
    if (name !== OWN || recorded) return;
    const found = await findCase([from, to, words]);
    const isCut = !found && (await isCutShort([from, to, words]));
    shown.throwIfAborted();
    if (isCut) throw new Error(inWords("own.cut_short"));
    if (!found && !(from && to)) throw new Error(inWords("own.no_ends"));
    view.question = found
      ? { name, ...found }
      : { ...view.question, from: unquote(from), to: unquote(to) };
    if (view.slip && !canShowSlip(view.question, view.slip)) view.slip = null;
    if (found) writeAddress("learn", toParameters(view));
  }

  /** @param {AbortSignal} shown */
  async function load(shown) {
    await adoptCase(shown);
    const { chapter, question, method, slip } = view;
    const t = terms();
    const trace = await lookUp(question, slip ?? (question.lock ? "lock" : method), shown);
    const reading = await readingOf(question, trace, t);
    const figure = slip ? null : await figureOf(chapter, question, trace, t);
    shown.throwIfAborted();
    const player = slip
      ? slipStage(trace, sources.solutions, onFrame, t, shown)
      : stage(trace, problemOf(question), sources.solutions, onFrame, t, shown);
    return { trace, reading, figure, ...player };
  }

  /**
   * Fills the places for the table and the plot, which take longer than a trace.
   * @param {HTMLElement} table
   * @param {HTMLElement} plot
   */
  async function measure(table, plot) {
    const { question, method, slip } = view;
    if (question.lock || (slip && slip !== "scans_list")) return;
    if (!slip) {
      const rows = lookUp(question, "compare", showing.signal);
      const drawn = rows.then(({ methods }) => comparison(methods, method, inWords));
      fill(table, await drawn.catch(errorNotice));
    }
    const curves = getOnce("api/growth");
    fill(plot, await curves.then((growth) => growthPlot(growth, inWords)).catch(errorNotice));
  }

  /** @param {string} [focus] */
  async function show(focus) {
    showing.abort();
    showing = new AbortController();
    const shown = showing.signal;
    root.setAttribute("aria-busy", "true");
    const result = await load(shown).catch(errorNotice);
    if (shown.aborted || signal.aborted) return;

    const { chapter, question } = view;
    const t = terms();
    const loaded = result instanceof Element ? null : result;
    if (loaded) noteInUse(question);
    const { trace, figure } = loaded ?? {};
    // The table has the answer that the figure may first ask for.
    const table = html("div", { hidden: Boolean(figure?.answered) });
    figure?.answered?.then(() => (table.hidden = false));
    const plot = html("div");
    const inBoxes = question === TELLING && trace ? questionOf(trace) : question;
    const focused = (loaded && focus) || document.activeElement?.id;
    const { scrollY } = window;
    fill(
      root,
      contents(chapter, listeners.onChapter, t),
      html(
        "article",
        { class: "chapter" },
        html("div", {}, chapterText(chapter, question.name, ready, listeners, t)),
        figure?.element,
      ),
      chapter.figure === "table" && [plot, table],
      chooser(view, inBoxes, ready, revise, t),
      loaded?.reading,
      result instanceof Element ? result : result.element,
      chapter.figure !== "table" && [plot, table],
    );
    loaded?.go(view.frame);
    scrollTo(0, focused === "title" ? 0 : scrollY);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    const [nav, tab] = [root.firstElementChild, document.getElementById(`chapter-${chapter.name}`)];
    if (nav && tab) nav.scrollLeft = tab.offsetLeft - (nav.clientWidth - tab.offsetWidth) / 2;

    if (loaded) await measure(table, plot);
    if (!shown.aborted) root.removeAttribute("aria-busy");
  }

  await show();
  // A link to a slip is followed in order to watch it.
  if (view.slip && !parameters.has("chapter")) root.querySelector(".chooser")?.scrollIntoView();
}
