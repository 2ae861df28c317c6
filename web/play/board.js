// The player's ladder as tiles: the words so far, the rung being typed, those that par still allows,
// and the goal.
import { fill, html, wordInput } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { fetchLetters, lettersOf } from "../shared/letters.js";
import { describeStep, fitTiles, rungParts, rungsOf, wordTiles } from "../shared/tiles.js";
import { drifts, isOver, isWon, lastWord, overPar, parOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../shared/language.js").Translate} Translate */

const MOST_BLANKS = 8;

/**
 * @param {number} least Tiles to show, however few the letters.
 * @param {string[]} letters
 */
const openTiles = (least, letters = []) =>
  Array.from({ length: Math.max(least, letters.length) }, (_, at) =>
    html("span", { class: at < letters.length ? "tile filled" : "tile" }, letters[at]),
  );

/**
 * A real text box lies unseen over the tiles, so that every keyboard and input method works.
 * @param {(word: string) => unknown} onMove
 * @param {Translate} t
 */
function entryRung(onMove, t) {
  let width = 0;
  const tiles = html("span", { class: "tiles", dir: "auto", "aria-hidden": "true" });

  async function draw() {
    const { value, selectionStart, selectionEnd } = input;
    const before = value.slice(0, selectionStart ?? value.length);
    // If the engine cannot be reached, the move itself will say so.
    await fetchLetters([value, before]).catch(() => {});
    if (value !== input.value) return;
    fill(tiles, openTiles(width, lettersOf(value)));
    tiles.children[lettersOf(before).length]?.classList.add("caret");
    tiles.classList.toggle("selected", selectionStart !== selectionEnd);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const word = input.value.trim();
    input.value = "";
    input.focus();
    draw();
    if (word) onMove(word);
  }

  const onclick = () => {
    input.setSelectionRange(input.value.length, input.value.length);
    draw();
  };
  const typing = { oninput: draw, onkeyup: draw, onclick, enterkeyhint: "go", autocorrect: "off" };
  /** @type {HTMLInputElement} */
  const input = wordInput("word", "", typing);
  const go = html("button", { class: "primary square", "aria-label": t("go") }, icon("enter"));
  const parts = rungParts("", html("span", { class: "typed" }, tiles, input), go);
  const element = html("form", { class: "entry", onsubmit }, parts);

  /** @param {Game} game */
  function show(game) {
    element.hidden = isOver(game);
    width = lettersOf(lastWord(game)).length;
    parts[0].textContent = String(game.ladder.length);
    input.setAttribute("aria-label", t("next", { last: lastWord(game), to: game.puzzle.to }));
    draw();
  }
  return { element, input, show };
}

/**
 * @param {Game} game
 * @param {boolean} coach
 */
function climbedRungs(game, coach) {
  const rungs = rungsOf(game.ladder);
  drifts(game).forEach((drift, at) => {
    if (drift < 0 || !(coach || isOver(game))) return;
    rungs[at + 1].classList.add("astray");
    rungs[at + 1].lastElementChild?.append(html("b", {}, ` +${drift + 1}`));
  });
  const { step } = game.hint ?? {};
  if (step && ["change", "drop"].includes(step.edit)) {
    rungs[rungs.length - 1].querySelectorAll(".tile")[step.position]?.classList.add("hinted");
  }
  return rungs;
}

/**
 * @param {Game} game
 * @param {Translate} t
 */
function rungsAhead(game, t) {
  if (isWon(game)) return [];
  const { ladder, puzzle } = game;
  const length = isOver(game) ? 0 : Math.min(parOf(puzzle) - ladder.length - 1, MOST_BLANKS);
  const blanks = Array.from({ length }, (_, at) => {
    const tiles = html("span", { class: "tiles" }, openTiles(lettersOf(lastWord(game)).length));
    const parts = rungParts(ladder.length + 1 + at, tiles);
    return html("li", { class: "blank", "aria-hidden": "true" }, parts);
  });
  return [...blanks, html("li", { class: "goal" }, rungParts("", wordTiles(puzzle.to), t("goal")))];
}

/**
 * What the player should know about where they stand: a hint, or else the coach's remark.
 * @param {Game} game
 * @param {boolean} coach
 * @param {Translate} t
 */
function remarkOn(game, coach, t) {
  if (game.hint) {
    const { word, edit, position } = game.hint.step;
    if (game.hint.showsWord) return t("hint.word", { word });
    return t(`hint.${edit}`, { n: position + 1, letter: lettersOf(lastWord(game))[position] });
  }
  const [last = -1, ...earlier] = drifts(game).reverse();
  const left = game.left[game.left.length - 1];
  if (!coach || isOver(game) || last < 0 || !left || overPar(game) + left.forPar <= 0) return "";
  const n = game.ladder.length - 1 + left.forPar;
  const best = t(left.forPar > left.fewest ? "coach.best.everyday" : "coach.best", { n });
  return t(earlier.every((drift) => drift < 0) ? "coach.par" : "coach.more", { best });
}

/**
 * The last move, for a screen reader.
 * @param {Game} game
 * @param {Translate} t
 */
export function describeMove({ ladder }, t) {
  const n = ladder.length - 1;
  return t("said.move", { n, word: ladder[n], note: describeStep(ladder[n - 1], ladder[n]).note });
}

/**
 * @param {(word: string) => unknown} onMove
 * @param {Translate} t
 */
export function boardView(onMove, t) {
  const entry = entryRung(onMove, t);
  const climbed = html("ol", { class: "rungs climbed", "aria-label": t("climbed") });
  const ahead = html("ol", { class: "rungs" });
  const remark = html("p", { class: "remark", role: "status" });
  const element = html("div", { class: "board fitted" }, climbed, entry.element, remark, ahead);

  /**
   * The letters of the game's words must have been fetched.
   * @param {Game} game
   * @param {{coach: boolean, fault: string, hasMoved: boolean}} state
   */
  function show(game, { coach, fault, hasMoved }) {
    fitTiles(element, [...game.ladder, game.puzzle.to]);
    fill(climbed, climbedRungs(game, coach));
    fill(ahead, rungsAhead(game, t));
    entry.show(game);
    fill(remark, fault || remarkOn(game, coach, t) || null);
    remark.classList.toggle("fault", fault !== "");
    element.classList.toggle("won", isWon(game));
    if (hasMoved) climbed.lastElementChild?.classList.add("new");
    if (hasMoved || fault) (fault ? remark : entry.element).scrollIntoView({ block: "nearest" });
  }
  return { element, input: entry.input, show };
}
