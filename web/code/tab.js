// The Code tab: write a solution, have it judged, and watch it search.
import { addressOf } from "../shared/address.js";
import { getOnce } from "../shared/api.js";
import { codeAddress } from "../shared/code_link.js";
import { button, errorNotice, field, fill, html, saveFile } from "../shared/dom.js";
import { language as readersLanguage, loadText } from "../shared/language.js";
import { recall, remember } from "../shared/storage.js";
import { caseForm } from "./case_form.js";
import { dropStale } from "./downloads.js";
import { openDraft } from "./draft.js";
import { loadEditor } from "./editor.js";
import { LANGUAGES, PROBLEMS } from "./languages.js";
import { runner } from "./runner.js";
import { errorView, verdictView } from "./verdict.js";
import { watchStage } from "./watch.js";

/** @typedef {import("../shared/language.js").Translate} Translate */

const MOST_WATCHED = 60;
const RUNNING_ON = ["no_visited", "avoids_only_previous", "marks_late", "every_path"];

/**
 * The address's choice, or else the reader's last, or else the first.
 * @param {URLSearchParams} parameters
 * @param {"problem" | "language"} name
 * @param {string[]} choices
 */
function chosen(parameters, name, choices) {
  const wanted = [parameters.get(name), recall(`code.${name}`)];
  const choice = wanted.find((each) => each && choices.includes(each)) ?? choices[0];
  remember(`code.${name}`, choice);
  return choice;
}

/**
 * A menu that opens the draft for another problem or language.
 * @param {"problem" | "language"} name
 * @param {Record<string, string>} view
 * @param {string[][]} options Each value, and its label.
 * @param {Translate} t
 */
function menu(name, view, options, t) {
  const onchange = () => (location.hash = addressOf("code", { ...view, [name]: select.value }));
  /** @type {HTMLSelectElement} */
  const select = html(
    "select",
    { id: `code-${name}`, onchange },
    options.map(([value, text]) => html("option", { value, selected: value === view[name] }, text)),
  );
  return field(t(`code.${name}`), select);
}

/** @type {import("../shared/shell.js").Mount} */
export async function mount(root, parameters, signal) {
  /** @type {[Translate, import("./downloads.js").Offer]} */
  const [t, offer] = await Promise.all([
    loadText("page/learn", "page/code"),
    getOnce("code/runtimes.json"),
  ]);
  const makeEditor = await loadEditor(offer, signal);
  if (signal.aborted) return;
  dropStale(offer);
  // In the sheets that this tab shares with Learn, the class "code" is a listing.
  root.className = "coding";

  const problems = ["127", "126", "433", "752"];
  const problem = chosen(parameters, "problem", problems);
  const language = chosen(parameters, "language", Object.keys(LANGUAGES));
  const view = { language, problem };
  const { title, extension, runtime = "" } = LANGUAGES[language];
  const name = `solution.${extension}`;
  const canRun = Boolean(offer.runtimes?.[runtime]);
  const canWatch = canRun && language === "python";

  const outcome = html("div", { id: "verdict", "aria-live": "polite" });
  const stage = html("div", { id: "stage" });
  const work = runner(offer, t, signal);
  const [oldVerdict, oldRecording] = ["verdict", "recording"].map((what) =>
    html("p", { class: "hint", id: `old-${what}`, hidden: true }, t(`code.old.${what}`)),
  );
  let watching = new AbortController();
  signal.addEventListener("abort", () => watching.abort());
  /** @type {string | null} The last source that the judge found to run on. */
  let slowSource = null;
  /** @type {{judged?: {source: string}, watched?: {source: string}}} The latest tasks. */
  const latest = {};

  function markOld() {
    const text = editor.text();
    oldVerdict.hidden = (latest.judged?.source ?? text) === text;
    oldRecording.hidden = (latest.watched?.source ?? text) === text;
  }

  function clearStage() {
    watching.abort();
    watching = new AbortController();
    fill(stage);
    delete latest.watched;
    markOld();
  }

  const task = () => ({ language: readersLanguage(), name, source: editor.text(), problem });
  const onLine = (/** @type {number} */ line) => editor.selectLine(line);

  async function judge() {
    if (!canRun) return;
    const asked = (latest.judged = task());
    fill(outcome);
    if (latest.watched?.source !== asked.source) clearStage();
    markOld();
    try {
      const verdict = await work.run(runtime, asked);
      if (asked !== latest.judged) return;
      if (!verdict) return fill(outcome, html("p", { class: "hint" }, t("code.stopped")));
      const { case: input, slip } = verdict.report;
      slowSource = RUNNING_ON.includes(slip) ? asked.source : null;
      const isSmall = input?.words.length <= MOST_WATCHED;
      const onWatch = canWatch && isSmall ? () => (form.write(input), watch()) : null;
      fill(outcome, verdictView(verdict, { onLine, onWatch }, t));
    } catch (error) {
      fill(outcome, errorNotice(error));
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  async function watch() {
    clearStage();
    try {
      const input = await form.read();
      if (input.words.length > MOST_WATCHED) {
        throw new Error(t("code.watch.too_many", { n: MOST_WATCHED }));
      }
      const asked = { ...task(), line: [input.from, input.to, ...input.words].join(" ") };
      const run = await work.run(runtime, asked);
      if (!run) return;
      latest.watched = asked;
      markOld();
      if (run.steps?.length > 0) {
        const player = watchStage(run, input, asked.source === slowSource, t, watching.signal);
        fill(stage, player.element, errorView(run.reply !== "!time" && run.detail, onLine, t));
        player.start();
      } else {
        const detail = run.report?.detail ?? (run.reply !== "!time" && run.detail);
        fill(stage, errorView(detail, onLine, t) ?? errorNotice(t("code.watch.nothing")));
      }
    } catch (error) {
      fill(stage, errorNotice(error));
    }
    stage.scrollIntoView({ block: "nearest" });
  }

  async function share() {
    const link = new URL(codeAddress(problem, language, editor.text()), location.href).href;
    const box = html("input", { type: "text", readonly: true, value: link, id: "code-link" });
    const copying = navigator.clipboard?.writeText(link).then(() => true);
    const isCopied = await copying?.catch(() => false);
    fill(notices, field(t(isCopied ? "code.link.copied" : "code.link"), box));
    box.select();
  }

  /** @type {Parameters<typeof openDraft>[2]} */
  const editorFor = (text, save) =>
    makeEditor({
      text,
      language,
      label: t("code.solution"),
      onChange: () => (save(), markOld()),
      onSubmit: judge,
    });
  const draft = openDraft(view, parameters.get("code"), editorFor, t, signal);
  const { editor, notices } = draft;
  const form = caseForm(PROBLEMS[problem].example, problem === "752", watch, t);
  const lack = !offer.runtimes ? "here" : runtime ? "site" : "language";
  const advice = canRun
    ? html("p", { class: "hint intro" }, t(canWatch ? "code.intro.python" : "code.intro"))
    : html(
        "div",
        { class: "notice cannot" },
        html("p", {}, t(`code.cannot.${lack}`, { language: title })),
        html("pre", {}, `ladder judge ${name}`),
      );

  fill(
    root,
    html("h1", {}, t(`code.problem.${problem}`)),
    html("p", { class: "lede" }, t(`code.problem.${problem}.text`)),
    html(
      "div",
      { class: "desk" },
      html(
        "section",
        { class: "card writing" },
        html(
          "div",
          { class: "row menus" },
          menu(
            "problem",
            view,
            problems.map((each) => [each, t(`code.problem.${each}`)]),
            t,
          ),
          menu(
            "language",
            view,
            Object.entries(LANGUAGES).map(([key, each]) => [key, each.title]),
            t,
          ),
        ),
        draft.linkNotices,
        html("div", { class: "editor", lang: "en" }, editor.element),
        html(
          "div",
          { class: "row" },
          canRun && button(t("code.judge"), judge, { id: "judge", class: "primary" }),
          button(t("code.save"), () => saveFile(name, editor.text()), { id: "save" }),
          button(t("code.share"), share, { id: "share" }),
          button(t("code.reset"), draft.startAgain, { id: "reset", class: "quiet" }),
        ),
        notices,
        offer.editor && html("p", { class: "hint keys" }, t("code.keys")),
      ),
      html("section", { class: "card results" }, work.element, oldVerdict, outcome, advice),
    ),
    canWatch && [form.element, oldRecording, stage],
  );
}
