// The Learn tab: a chapter of the lesson above, and a real search to step through below.
import { writeAddress } from "../shared/address.js";
import { getOnce, recorded } from "../shared/api.js";
import { errorNotice, fill, html } from "../shared/dom.js";
import { loadText } from "../shared/language.js";
import { ladderCount, pictureView } from "../shared/picture.js";
import { ladderTiles, splitWords } from "../shared/tiles.js";
import { CHAPTERS, chapterText, contents } from "./chapters.js";
import { chooser } from "./chooser.js";
import { comparison } from "./compare.js";
import { METHODS, OWN, lookUp, readyQuestions } from "./library.js";
import { stage } from "./stage.js";

/** @typedef {import("./chapters.js").Chapter} Chapter */
/** @typedef {import("./library.js").Question} Question */
/** @typedef {{chapter: Chapter, method: string, question: Question, frame: number}} View */

/**
 * Whatever the address leaves out, or gets wrong, comes from the chapter.
 * @param {URLSearchParams} parameters
 * @param {Question[]} ready
 * @returns {View}
 */
function readView(parameters, ready) {
  const named = CHAPTERS.find(({ name }) => name === parameters.get("chapter"));
  const opening = !named && recorded;
  const chapter = named ?? CHAPTERS[opening && opening.method === "lock" ? CHAPTERS.length - 1 : 0];
  const wanted = parameters.get("method") ?? (opening && opening.method);
  const method = METHODS.find((name) => name === wanted) ?? chapter.method;
  const frame = Number(parameters.get("frame") ?? 1) - 1;

  const [from, to, words] = ["from", "to", "words"].map((name) => parameters.get(name));
  if (from && to && !recorded) {
    const avoid = splitWords(parameters.get("avoid") ?? "", { spaces: false });
    const list = words === null ? null : splitWords(words, { spaces: false });
    const lock = parameters.get("lock") === "1";
    const limits = lock ? { words: [...(list ?? []), ...avoid] } : { words: list, avoid };
    return { chapter, method, frame, question: { name: OWN, from, to, lock, ...limits } };
  }
  const example = parameters.get("example") ?? (opening ? OWN : chapter.example);
  return {
    chapter,
    method,
    frame,
    question: ready.find(({ name }) => name === example) ?? ready[0],
  };
}

/** @param {View} view */
function toParameters({ chapter, method, question, frame }) {
  const { name, from, to, words, avoid, lock } = question;
  const asked =
    name === OWN && !recorded
      ? { from, to, words, avoid: avoid?.length ? avoid : null, lock }
      : { example: name };
  return { chapter: chapter.name, method, ...asked, frame: frame > 0 && frame + 1 };
}

/**
 * @param {View} view
 * @param {import("./types.js").Trace} trace
 * @param {import("./types.js").Translate} t
 */
async function figureOf({ chapter, question }, { found, ladder, length }, t) {
  if (!chapter.figure || chapter.figure === "table") return [];
  if (!found) return [html("figcaption", {}, t("ending.none"))];
  if (chapter.figure === "picture" && !question.lock) {
    const picture = await lookUp(question, "layers");
    return [pictureView(picture, ladder, t), html("figcaption", {}, ladderCount(picture, t))];
  }
  const caption = t("ladder.size", { n: length - 1, length });
  return [html("div", { class: "graph" }, ladderTiles(ladder)), html("figcaption", {}, caption)];
}

/** @type {import("../shared/shell.js").Mount} */
export async function mount(root, parameters, signal) {
  const [t, ready, sources] = await Promise.all([
    loadText(),
    readyQuestions(),
    getOnce("api/source"),
  ]);
  let view = readView(parameters, ready);
  let showing = new AbortController();
  let addressTimer = 0;
  signal.addEventListener("abort", () => showing.abort());

  /** @param {Partial<View>} change */
  function revise(change) {
    view = { ...view, frame: 0, ...change };
    writeAddress("learn", toParameters(view), { push: true });
    show();
  }

  /** @param {string} name */
  const example = (name) => ready.find((question) => question.name === name) ?? ready[0];
  const listeners = {
    onMethod: (/** @type {string} */ method) => revise({ method }),
    onQuestion: (/** @type {Question} */ question) => revise({ question }),
    onExample: (/** @type {string} */ name) => revise({ question: example(name) }),
    // The learner's own words stay through the lesson, wherever they fit the chapter.
    onChapter: (/** @type {Chapter} */ chapter) => {
      const usual = example(chapter.example);
      const keep = view.question.name === OWN && !view.question.lock === !usual.lock;
      revise({ chapter, method: chapter.method, question: keep ? view.question : usual });
    },
  };

  /** @param {number} frame */
  function onFrame(frame) {
    if (frame === view.frame) return;
    view.frame = frame;
    // Browsers limit how often the address may change.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(
      () => signal.aborted || writeAddress("learn", toParameters(view)),
      120,
    );
  }

  /** @param {AbortSignal} shown */
  async function load(shown) {
    const { question, method } = view;
    const trace = await lookUp(question, question.lock ? "lock" : method);
    const figure = await figureOf(view, trace, t);
    if (shown.aborted) return null;
    return { figure, ...stage(trace, sources[trace.method], onFrame, t, shown) };
  }

  async function show() {
    showing.abort();
    showing = new AbortController();
    const shown = showing.signal;
    const { chapter, question, method } = view;
    root.setAttribute("aria-busy", "true");
    const loaded = await load(shown).catch((error) => ({
      figure: [],
      element: errorNotice(error),
      go: null,
    }));
    if (!loaded || shown.aborted || signal.aborted) return;

    const table = html("div");
    const focused = document.activeElement?.id;
    const { scrollY } = window;
    fill(
      root,
      contents(chapter, listeners.onChapter, t),
      html(
        "article",
        { class: "chapter" },
        html("div", {}, chapterText(chapter, question.name, ready, listeners, t)),
        loaded.figure.length > 0 && html("figure", { class: "card" }, loaded.figure),
      ),
      chapter.figure === "table" && table,
      chooser(view, ready, listeners, t),
      loaded.element,
      chapter.figure !== "table" && table,
    );
    loaded.go?.(view.frame);
    scrollTo(0, focused === "next-chapter" ? 0 : scrollY);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    const [nav, tab] = [root.firstElementChild, document.getElementById(`chapter-${chapter.name}`)];
    if (nav && tab) nav.scrollLeft = tab.offsetLeft - (nav.clientWidth - tab.offsetWidth) / 2;

    if (loaded.go && !question.lock) {
      const measured = lookUp(question, "compare").then(({ methods }) =>
        comparison(methods, method, t),
      );
      fill(table, await measured.catch(errorNotice));
    }
    if (!shown.aborted) root.removeAttribute("aria-busy");
  }

  await show();
}
