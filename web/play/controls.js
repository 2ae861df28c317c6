// The Play tab's two forms: which puzzle, and the next move.
import { button, field, html, wordInput } from "../shared/dom.js";

/** @typedef {import("../shared/language.js").Translate} Translate */

const CHOICES = {
  letters: ["3", "4", "5", "6", "7"],
  steps: ["2", "3", "4", "5", "6", "7", "8", "10", "12"],
  difficulty: ["easy", "medium", "hard"],
};

/**
 * @param {Record<string, string>} wishes Changed in place.
 * @param {() => unknown} start
 * @param {Translate} t
 */
export function wishForm(wishes, start, t) {
  const fields = Object.entries(CHOICES).map(([name, values]) => {
    const options = values.map((value) => {
      const label = name === "difficulty" ? t(`grade.${value}`) : value;
      return html("option", { value, selected: wishes[name] === value }, label);
    });
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => {
      if (target.value) wishes[name] = target.value;
      else delete wishes[name];
    };
    const unset = html("option", { value: "" }, t(name === "difficulty" ? "any" : "usual"));
    return field(t(name), html("select", { name, onchange }, unset, options));
  });
  return html("div", { class: "row wishes" }, fields, button(t("new"), start, { id: "new" }));
}

/**
 * @param {Record<"undo" | "hint" | "giveUp", () => unknown> & {move: (word: string) => unknown, coach: (on: boolean) => unknown}} on
 * @param {Translate} t
 */
export function moveForm(on, t) {
  const input = wordInput("word", "", { class: "large", enterkeyhint: "go", autocorrect: "off" });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const word = input.value.trim();
    input.value = "";
    if (word) on.move(word);
  };
  const undo = button(t("undo"), on.undo, { id: "undo" });
  const hint = button(t("hint"), on.hint, { id: "hint" });
  /** @type {HTMLInputElement} */
  const coach = html("input", {
    type: "checkbox",
    id: "coach",
    onchange: () => on.coach(coach.checked),
  });
  const status = html("p", { class: "remark", role: "status" });
  const element = html(
    "form",
    { class: "move", onsubmit },
    html(
      "div",
      { class: "entry" },
      field(t("next"), input),
      html("button", { class: "primary" }, t("go")),
    ),
    status,
    html(
      "div",
      { class: "row" },
      undo,
      hint,
      button(t("give_up"), on.giveUp, { id: "give-up", class: "quiet" }),
    ),
    html("label", { class: "choice" }, coach, t("coach")),
  );
  return { element, input, undo, hint, coach, status };
}
