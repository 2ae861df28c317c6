// The Play tab's buttons and forms, apart from the board.
import { openDialog } from "../shared/dialog.js";
import { button, field, html, wordInput } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { load, update } from "./saved.js";

/** @typedef {import("../shared/language.js").Translate} Translate */

const CHOICES = {
  letters: ["3", "4", "5", "6", "7"],
  steps: ["2", "3", "4", "5", "6", "7", "8", "10", "12"],
  difficulty: ["easy", "medium", "hard"],
};

/**
 * @param {string} name
 * @param {string[]} values
 * @param {Translate} t
 */
function wishField(name, values, t) {
  const options = values.map((value) => {
    const label = name === "difficulty" ? t(`grade.${value}`) : value;
    return html("option", { value, selected: load().wishes[name] === value }, label);
  });
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) =>
    update(({ wishes }) => {
      const chosen = Object.entries({ ...wishes, [name]: target.value });
      return { wishes: Object.fromEntries(chosen.filter(([, value]) => value)) };
    });
  const unset = html("option", { value: "" }, t(name === "difficulty" ? "any" : "usual"));
  return field(t(name), html("select", { name, onchange }, unset, options));
}

/**
 * Chooses a puzzle other than a daily: a random one, or the player's own pair.
 * @param {{random: () => unknown, pair: (from: string, to: string) => unknown}} start
 * @param {Translate} t
 */
export function practiceForm(start, t) {
  const wishes = Object.entries(CHOICES).map(([name, values]) => wishField(name, values, t));
  const [from, to] = ["from", "to"].map((name) => wordInput(name, "", { required: true }));
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    start.pair(from.value.trim(), to.value.trim());
  };
  const ends = [field(t("from"), from), field(t("to"), to), html("button", {}, t("own.play"))];
  return html(
    "section",
    { class: "card practice", "aria-label": t("random"), hidden: true },
    html("div", { class: "wishes" }, wishes, button(t("new"), start.random, { id: "new" })),
    html("details", {}, html("summary", {}, t("own")), html("form", { onsubmit }, ends)),
  );
}

/**
 * @param {string} rule What a step may do.
 * @param {() => unknown} dismiss
 * @param {Translate} t
 */
export function rulesCard(rule, dismiss, t) {
  const lines = ["ends", "step", "par"].map((line) => html("li", {}, t(`help.${line}`, { rule })));
  return html(
    "section",
    { class: "card rules", hidden: true },
    html("h2", {}, t("help")),
    html("ol", {}, lines),
    button(t("help.done"), dismiss, { id: "understood" }),
  );
}

/**
 * @param {() => unknown} giveUp
 * @param {Translate} t
 */
function confirmGivingUp(giveUp, t) {
  const confirm = () => {
    dialog.close();
    giveUp();
  };
  const choices = html(
    "div",
    { class: "row" },
    button(t("give_up.no"), () => dialog.close(), {
      id: "play-on",
      class: "primary",
      autofocus: true,
    }),
    button(t("give_up.yes"), confirm, { id: "confirm" }),
  );
  const dialog = openDialog(t("give_up.ask"), t, html("p", {}, t("give_up.why")), choices);
}

/**
 * @param {Record<"undo" | "hint" | "giveUp", () => unknown> & {coach: (on: boolean) => unknown}} on
 * @param {Translate} t
 */
export function actionBar(on, t) {
  const undo = button([icon("undo"), t("undo")], on.undo, { id: "undo" });
  const hintLabel = html("span");
  const hint = button([icon("bulb"), hintLabel], on.hint, { id: "hint" });
  const ask = () => confirmGivingUp(on.giveUp, t);
  const giveUp = button([icon("flag"), t("give_up")], ask, { id: "give-up" });
  /** @type {HTMLInputElement} */
  const coach = html("input", {
    type: "checkbox",
    id: "coach",
    onchange: () => on.coach(coach.checked),
  });
  const element = html(
    "div",
    { class: "actions" },
    html("div", { class: "row" }, undo, hint, giveUp),
    html("label", {}, coach, t("coach")),
  );
  /**
   * @param {import("./game.js").Game} game
   * @param {boolean} hasCoach
   */
  const show = (game, hasCoach) => {
    undo.disabled = game.ladder.length === 1;
    hint.disabled = Boolean(game.hint?.showsWord);
    hintLabel.textContent = t(game.hint ? "hint.more" : "hint");
    coach.checked = hasCoach;
  };
  return { element, show };
}
