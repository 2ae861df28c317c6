// The Solve tab: two words in; a ladder, and the picture of all of them, out.
import { addressOf, writeAddress } from "../shared/address.js";
import { getAbout, getJson } from "../shared/api.js";
import { button, errorNotice, field, fill, html, wordInput } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { loadText } from "../shared/language.js";
import { ladderCount, pictureView } from "../shared/picture.js";
import { ladderTiles, lettersOf, splitWords } from "../shared/tiles.js";

const MOVES = ["change", "add-drop", "anagram"];

/** @typedef {{from: string, to: string, moves: string[], avoid: string[], anyEnd: boolean}} Question */
/** @typedef {import("../shared/language.js").Translate} Translate */
/** @typedef {(change: Partial<Question>) => void} Revise */

/** @param {Question} question */
function toParameters({ from, to, moves, avoid, anyEnd }) {
  return { from, to, moves, avoid: avoid.length > 0 && avoid, "any-end": anyEnd };
}

/**
 * @param {Translate} t
 * @param {Revise} revise
 */
function questionForm(t, revise) {
  const from = wordInput("from", "", { required: true, class: "large" });
  const to = wordInput("to", "", { required: true, class: "large" });
  const avoid = wordInput("avoid", "", { placeholder: t("solve.avoid.hint") });
  const submit = () => element.requestSubmit();
  const moves = MOVES.map((value) => html("input", { type: "checkbox", value, onchange: submit }));
  const swap = () => {
    [from.value, to.value] = [to.value, from.value];
    submit();
  };
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    revise({
      from: from.value.trim(),
      to: to.value.trim(),
      moves: moves.filter((box) => box.checked).map((box) => box.value),
      avoid: splitWords(avoid.value, { spaces: false }),
    });
  };

  const swapLabel = {
    class: "quiet square",
    "aria-label": t("solve.swap"),
    title: t("solve.swap"),
  };
  /** @type {HTMLFormElement} */
  const element = html(
    "form",
    { class: "card question", onsubmit },
    html(
      "div",
      { class: "ends" },
      field(t("from"), from),
      button(icon("swap"), swap, swapLabel),
      field(t("to"), to),
      html("button", { class: "primary" }, t("solve.go")),
    ),
    html(
      "div",
      { class: "rules" },
      html(
        "fieldset",
        {},
        html("legend", {}, t("solve.moves")),
        moves.map((box) => html("label", { class: "choice" }, box, t(`move.${box.value}`))),
      ),
      field(t("solve.avoid"), avoid),
    ),
  );
  /** @param {Question} question */
  const show = (question) => {
    from.value = question.from;
    to.value = question.to;
    avoid.value = question.avoid.join(", ");
    for (const box of moves) box.checked = question.moves.includes(box.value);
  };
  return { element, show };
}

/**
 * Why there is no ladder, with a button for each thing that might help.
 * @param {any} answer
 * @param {Question} question
 * @param {Translate} t
 * @param {Revise} revise
 */
function refusalCard(answer, question, t, revise) {
  const { from, to, reason } = answer;
  const [fromSize, toSize] =
    reason === "not_connected"
      ? [answer.gap.from_island, answer.gap.to_island]
      : [from, to].map((word) => lettersOf(word).length);
  const helpful = { different_lengths: ["add-drop"], not_connected: MOVES }[String(reason)] ?? [];
  /** @param {string} move */
  const allow = (move) => revise({ moves: [...question.moves, move] });
  const remedies = [
    ...(answer.suggestions ?? []).map((/** @type {string} */ word) =>
      button(t("solve.try", { word }), () => revise({ to: word })),
    ),
    reason === "end_not_in_list" &&
      button(t("solve.any_end", { to }), () => revise({ anyEnd: true })),
    ...helpful
      .filter((move) => !question.moves.includes(move))
      .map((move) => button(t(`solve.allow.${move}`), () => allow(move))),
  ];
  return html(
    "section",
    { class: "card refusal" },
    html("h2", {}, t("solve.none", { from, to })),
    html("p", {}, t(`reason.${reason}`, { from, to, fromSize, toSize })),
    html("div", { class: "row" }, remedies),
  );
}

/**
 * @param {any} answer
 * @param {import("../shared/picture.js").Picture} picture
 * @param {Question} question
 * @param {Translate} t
 * @param {Revise} revise
 */
function answerCards({ from, to, ladder, steps, length }, picture, question, t, revise) {
  const isTextbook = question.moves.join() === "change" && !question.anyEnd;
  const { avoid } = toParameters(question);
  const lesson = addressOf("learn", { chapter: "both-ends", from, to, avoid });
  return html(
    "div",
    { class: "answer" },
    html(
      "section",
      { class: "card" },
      html("h2", {}, t("ladder.size", { n: steps, length })),
      html("div", { class: "scrolls" }, ladderTiles(ladder)),
      isTextbook && html("a", { href: lesson }, t("solve.watch")),
    ),
    html(
      "section",
      { class: "card" },
      html("h2", {}, ladderCount(picture, t)),
      steps > 1 && html("p", { class: "hint" }, t("solve.picture")),
      pictureView(picture, ladder, t, (word) => revise({ avoid: [...question.avoid, word] })),
    ),
  );
}

/**
 * The limits in force, each a button that lifts it.
 * @param {Question} question
 * @param {Translate} t
 * @param {Revise} revise
 */
function limitButtons({ avoid, anyEnd }, t, revise) {
  const buttons = avoid.map((word) =>
    button(
      [html("s", {}, word), icon("no")],
      () => revise({ avoid: avoid.filter((other) => other !== word) }),
      { class: "avoided", "aria-label": t("solve.restore", { word }) },
    ),
  );
  if (anyEnd)
    buttons.push(button([t("solve.any_end.on"), icon("no")], () => revise({ anyEnd: false })));
  return buttons.length > 0 && html("div", { class: "row limits" }, buttons);
}

/** @type {import("../shared/shell.js").Mount} */
export async function mount(root, parameters, signal) {
  const [t, about] = await Promise.all([loadText(), getAbout()]);
  /** @type {Question} */
  let question = {
    from: parameters.get("from") ?? about.sample[0],
    to: parameters.get("to") ?? about.sample[1],
    moves: splitWords(parameters.get("moves") ?? about.moves),
    avoid: splitWords(parameters.get("avoid") ?? "", { spaces: false }),
    anyEnd: parameters.get("any-end") === "1",
  };
  const result = html("div", { class: "result", "aria-live": "polite", tabindex: -1 });
  const form = questionForm(t, revise);

  /** @param {Question} asked */
  async function resultOf(asked) {
    if (asked.moves.length === 0) return errorNotice(t("solve.no_moves"));
    const answer = await getJson("api/solve", toParameters(asked));
    if (!answer.found) return refusalCard(answer, asked, t, revise);
    return answerCards(answer, await getJson("api/layers", toParameters(asked)), asked, t, revise);
  }

  async function ask() {
    const asked = question;
    form.show(asked);
    if (!asked.from || !asked.to) return;
    const view = await resultOf(asked).catch(errorNotice);
    if (asked !== question || signal.aborted) return;
    if (result.contains(document.activeElement)) result.focus({ preventScroll: true });
    fill(result, limitButtons(asked, t, revise), view);
  }

  /** @type {Revise} */
  function revise(change) {
    question = { ...question, ...change };
    writeAddress("solve", toParameters(question), { push: true });
    ask();
  }

  fill(
    root,
    html("h1", {}, t("solve.title")),
    html("p", { class: "lede" }, t("solve.lede", { n: about.words })),
    form.element,
    result,
  );
  await ask();
}
