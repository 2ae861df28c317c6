// One game on the screen: its heading, board and buttons, and then its ending.
import { button, errorNotice, fill, html } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { openChallenge } from "../shared/share.js";
import { boardView } from "./board.js";
import { actionBar } from "./controls.js";
import { formatDay, timeUntilTomorrow, today } from "./days.js";
import { bestLadders, glossary, parText, score } from "./ending.js";
import { isOver } from "./game.js";
import { gamesOf, idOf, load } from "./saved.js";
import { figures } from "./statistics.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../shared/language.js").Translate} Translate */

/**
 * @param {import("./game.js").Puzzle} puzzle
 * @param {Translate} t
 */
function headingOf(puzzle, t) {
  const { from, to, date, grade } = puzzle;
  const kind = date ? t(date === today() ? "kind.today" : "kind.archive") : t("random");
  return [
    html("p", { class: "kind" }, kind, date && ` · ${formatDay(date)}`),
    html("h1", {}, html("bdi", {}, from), " → ", html("bdi", {}, to)),
    html("p", { class: "facts" }, `${parText(puzzle, "par", t)} · ${t(`grade.${grade}`)}`),
  ];
}

/**
 * @param {import("./game.js").Setup} setup
 * @param {Parameters<typeof actionBar>[0] & {move: (word: string) => unknown, another: () => unknown}} on
 * @param {Translate} t
 */
export function gameView(setup, on, t) {
  const heading = html("header");
  const board = boardView(on.move, t);
  const actions = actionBar(on, t);
  const clock = html("b", { role: "timer" });
  const ending = html("section", { class: "card ending" });
  const answers = html("div", { class: "answers" });
  const footer = html("div", { class: "row" });
  const element = html("div", { class: setup.isBuiltIn ? "game capitals" : "game", hidden: true }, [
    heading,
    board.element,
    actions.element,
    ending,
    footer,
    answers,
  ]);
  let endingOf = "";

  const tick = () => (clock.textContent = timeUntilTomorrow());

  /** @param {Game} game */
  function showEnding(game) {
    const hasNext = !setup.pack || setup.pack.last > today();
    const countdown = hasNext && html("p", { class: "countdown" }, t("end.next"), clock);
    const another = button(t("another"), on.another, { id: "another" });
    const record = figures(gamesOf(setup.series), t);
    tick();
    fill(ending, score(game, t), record, html("div", { class: "onward" }, countdown, another));
    const parts = [bestLadders(game.puzzle, t), setup.isBuiltIn && glossary(game.puzzle, t)];
    const slots = parts.map((part) => {
      const slot = html("div");
      Promise.resolve(part)
        .catch(errorNotice)
        .then((card) => fill(slot, card));
      return slot;
    });
    fill(answers, slots);
  }

  /**
   * @param {Game} game
   * @param {{fault: string, hasMoved: boolean}} news
   */
  function show(game, news) {
    const { coach } = load();
    const wasPlaying = [board, actions].some((part) =>
      part.element.contains(document.activeElement),
    );
    element.hidden = false;
    fill(heading, headingOf(game.puzzle, t));
    board.show(game, { coach, ...news });
    actions.show(game, coach);
    actions.element.hidden = isOver(game);
    ending.hidden = answers.hidden = !isOver(game);
    challenged = game.puzzle;

    // Drawing an ending again would take the focus from its buttons.
    const key = isOver(game) ? `${idOf(game)} ${gamesOf(setup.series).filter(isOver).length}` : "";
    if (key && key !== endingOf) showEnding(game);
    if (key && wasPlaying) ending.querySelector("h2")?.focus();
    endingOf = key;
  }

  let challenged = { from: "", to: "" };
  const challenge = () => openChallenge(challenged, t);
  fill(
    footer,
    button([icon("share"), t("challenge")], challenge, { id: "challenge", class: "quiet" }),
  );
  return { element, input: board.input, show, tick };
}
