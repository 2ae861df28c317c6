// "Predict the next step": asks, marks the answer and says why.
import { button, fill, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { nextQuiz } from "./quiz.js";

/** @typedef {import("./quiz.js").Choice} Choice */
/** @typedef {import("./quiz.js").Quiz} Quiz */

/**
 * @param {import("./story.js").Story} story
 * @param {{go: (at: number) => void, position: () => number}} player
 * @param {import("./types.js").Translate} t
 */
export function predictor(story, player, t) {
  const element = html("div", { class: "quiz", hidden: true });
  let asked = 0;
  let right = 0;

  /** @param {import("../shared/dom.js").Child[]} children */
  function open(...children) {
    fill(element, children);
    element.hidden = false;
    element.querySelector("button")?.focus({ preventScroll: true });
  }

  /**
   * @param {Quiz} quiz
   * @param {Choice[]} picked
   */
  function mark(quiz, picked) {
    /** @param {Choice} choice */
    const agrees = (choice) => choice.right === picked.includes(choice);
    const isRight = quiz.choices.every(agrees);
    asked += 1;
    if (isRight) right += 1;
    const reasons = quiz.choices
      .filter((choice) => quiz.kind === "queue" || choice.right || picked.includes(choice))
      .map((choice) =>
        html(
          "li",
          {},
          t(choice.reason, { word: choice.word ?? "", current: quiz.word }),
          !agrees(choice) && html("em", {}, t(choice.right ? "predict.missed" : "predict.picked")),
        ),
      );
    player.go(quiz.answerAt);
    open(
      html(
        "p",
        { class: isRight ? "verdict holds" : "verdict broken", role: "status" },
        icon(isRight ? "yes" : "no"),
        t(isRight ? "predict.right" : "predict.wrong"),
        html("span", { class: "hint" }, t("predict.score", { right, asked })),
      ),
      html("ul", {}, reasons),
      html("div", { class: "row" }, button(t("predict.next"), ask, { class: "primary" })),
    );
  }

  /** @param {Quiz} quiz */
  function choiceButtons(quiz) {
    /** @type {Set<Choice>} */
    const picked = new Set();
    const several = quiz.kind === "queue";
    const buttons = quiz.choices.map((choice) => {
      const pick = () => {
        if (!picked.delete(choice)) picked.add(choice);
        if (several) self.setAttribute("aria-pressed", String(picked.has(choice)));
        else mark(quiz, [choice]);
      };
      const attributes = { class: choice.word && "word", "aria-pressed": several && "false" };
      const self = button(choice.word ?? t("predict.back_up"), pick, attributes);
      return self;
    });
    const check = () => mark(quiz, [...picked]);
    return several
      ? [...buttons, button(t("predict.check"), check, { class: "primary" })]
      : buttons;
  }

  function ask() {
    const quiz = nextQuiz(story, player.position());
    if (!quiz) return open(html("p", { role: "status" }, t("predict.over")));
    player.go(quiz.askAt);
    const question = t(`predict.ask.${quiz.kind}`, { word: quiz.word });
    open(
      html("p", { class: "ask" }, question),
      html("div", { class: "row", role: "group", "aria-label": question }, choiceButtons(quiz)),
    );
  }

  return { element, ask, close: () => (element.hidden = true) };
}
