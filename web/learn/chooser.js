// Choosing what to watch: a method, and an example or the learner's own words.
import { recorded } from "../shared/api.js";
import { button, field, html, wordInput } from "../shared/dom.js";
import { splitWords } from "../shared/tiles.js";
import { METHODS, OWN } from "./library.js";

/** @typedef {import("./library.js").Question} Question */
/** @typedef {import("./types.js").Translate} Translate */

/** Brackets and quotation marks, but no apostrophe, so that a list can be pasted from code. */
const CODE_MARKS = /[[\]{}"]|(?<!\p{L}|\p{N})'|'(?!\p{L}|\p{N})/gu;

/**
 * @param {Question} question Fills the form at first.
 * @param {(question: Question) => void} onQuestion
 * @param {Translate} t
 */
function ownForm(question, onQuestion, t) {
  const from = wordInput("from", question.from, { required: true });
  const to = wordInput("to", question.to, { required: true });
  const words = html(
    "textarea",
    { name: "words", rows: 1, spellcheck: "false", autocapitalize: "none" },
    question.words?.join(" "),
  );
  const follow = () => (words.disabled = served.checked);
  const served = html("input", {
    type: "checkbox",
    name: "served",
    checked: !question.words,
    onchange: follow,
  });
  follow();
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const list = served.checked ? null : splitWords(words.value.replace(CODE_MARKS, " "));
    onQuestion({
      name: OWN,
      from: from.value.trim(),
      to: to.value.trim(),
      words: list,
      avoid: question.avoid,
      lock: question.lock,
    });
  };
  return html(
    "form",
    { class: "own", onsubmit },
    field(t("from"), from),
    field(t("to"), to),
    field(t(question.lock ? "state.dead_ends" : "own.words"), words),
    !question.lock && html("label", { class: "choice" }, served, t("own.served")),
    html("button", { id: "run", class: "primary" }, t("own.run")),
  );
}

/**
 * @param {{question: Question, method: string}} view
 * @param {Question[]} ready
 * @param {{onMethod: (method: string) => void, onQuestion: (question: Question) => void}} listeners
 * @param {Translate} t
 */
export function chooser({ question, method }, ready, { onMethod, onQuestion }, t) {
  const methods = (question.lock ? ["lock"] : METHODS).map((name) =>
    button(t(`method.${name}`), () => onMethod(question.lock ? method : name), {
      id: `method-${name}`,
      "aria-pressed": String(question.lock || name === method),
    }),
  );
  const offered = ready.includes(question) ? ready : [question, ...ready];
  /** @type {HTMLSelectElement} */
  const examples = html(
    "select",
    { id: "example", onchange: () => onQuestion(offered[examples.selectedIndex]) },
    offered.map((each) =>
      html(
        "option",
        { value: each.name, selected: each === question },
        `${each.from} → ${each.to} · ${t(`example.${each.name}`)}`,
      ),
    ),
  );

  const form = recorded
    ? html("p", { class: "hint" }, t("own.recorded"))
    : ownForm(question, onQuestion, t);
  /** @param {boolean} open */
  const setOpen = (open) => {
    form.hidden = !open;
    opener.setAttribute("aria-expanded", String(open));
  };
  const opener = button(t("own"), () => setOpen(Boolean(form.hidden)), { id: "own" });
  setOpen(question.name === OWN && !recorded);

  return html(
    "section",
    { class: "chooser" },
    html(
      "div",
      { class: "row" },
      html("fieldset", {}, html("legend", {}, t("method")), methods),
      field(t("example"), examples),
      opener,
    ),
    form,
    question.avoid?.length
      ? html("p", { class: "hint" }, t("own.avoiding", { words: question.avoid.join(", ") }))
      : null,
  );
}
