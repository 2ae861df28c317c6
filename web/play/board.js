// The player's ladder as tiles: the words so far, the rungs that par still allows, and the goal.
import { html } from "../shared/dom.js";
import { describeStep, ladderTiles, lettersOf, wordTiles } from "../shared/tiles.js";
import { drifts, isOver, isWon, lastWord } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../shared/language.js").Translate} Translate */

const MOST_BLANKS = 8;

/**
 * @param {string} kind
 * @param {string | number} label
 * @param {Node} tiles
 * @param {string} note
 */
function rung(kind, label, tiles, note = "") {
  const number = html("span", { class: "rung-number", "aria-hidden": "true" }, label);
  return html("li", { class: kind }, number, tiles, html("span", { class: "rung-note" }, note));
}

/** @param {number} letters */
function blankTiles(letters) {
  const tiles = Array.from({ length: letters }, () => html("span", { class: "tile" }));
  return html("span", { class: "tiles", "aria-hidden": "true" }, tiles);
}

/**
 * @param {Game} game
 * @param {boolean} coach
 * @param {Translate} t
 */
export function board(game, coach, t) {
  const { ladder, puzzle, hint } = game;
  const list = ladderTiles(ladder);
  drifts(game).forEach((drift, at) => {
    if (drift < 0 || !(coach || isOver(game))) return;
    const note = describeStep(ladder[at], ladder[at + 1]).note;
    list.children[at + 1].replaceWith(
      rung("astray", at + 1, list.children[at + 1].children[1], `${note} · +${drift + 1}`),
    );
  });
  if (isWon(game)) return list;

  if (hint && ["change", "drop"].includes(hint.step.edit)) {
    list.lastElementChild?.querySelectorAll(".tile")[hint.step.position]?.classList.add("hinted");
  }
  const letters = lettersOf(lastWord(game)).length;
  const blanks = Math.min(puzzle.steps - ladder.length, MOST_BLANKS);
  for (let at = 0; at < blanks; at += 1) {
    list.append(rung("blank", ladder.length + at, blankTiles(letters)));
  }
  list.append(rung("goal", "", wordTiles(puzzle.to), t("goal")));
  return list;
}

/**
 * What the player should know about where they stand: a hint, or else the coach's remark.
 * @param {Game} game
 * @param {boolean} coach
 * @param {Translate} t
 */
export function remark(game, coach, t) {
  if (game.hint) {
    const { word, edit, position } = game.hint.step;
    if (game.hint.showsWord) return t("hint.word", { word });
    return t(`hint.${edit}`, { n: position + 1, letter: lettersOf(lastWord(game))[position] });
  }
  const [last = -1, ...earlier] = drifts(game).reverse();
  if (!coach || last < 0) return "";
  const n = game.ladder.length - 1 + game.left[game.left.length - 1];
  return t(earlier.every((drift) => drift < 0) ? "coach.par" : "coach.more", { n });
}
