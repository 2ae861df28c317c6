// After a game: the score, a result to share, and the shortest ladders.
import { getJson } from "../shared/api.js";
import { button, html } from "../shared/dom.js";
import { loadText } from "../shared/language.js";
import { ladderCount, pictureView } from "../shared/picture.js";
import { drifts, isWon } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../shared/language.js").Translate} Translate */

/** Nearer, no nearer, further. Unlike emoji, these are in every font. */
const MARKS = ["●", "○", "×"];

/**
 * It names no word and no letter's place.
 * @param {Game} game
 * @param {Translate} t
 */
function shareText(game, t) {
  const { date, steps } = game.puzzle;
  const parts = [
    date ? `ladder ${date}` : "ladder",
    t("share.steps", { n: game.ladder.length - 1, par: steps }),
    t("share.hints", { n: game.hints }),
    t("share.undos", { n: game.undos }),
  ];
  const marks = drifts(game).map((drift) => MARKS[drift + 1]);
  return `${parts.join(" · ")}\n${marks.join("")}`;
}

/**
 * @param {Game} game
 * @param {Translate} t
 */
export function score(game, t) {
  if (!isWon(game)) return [html("h2", { tabindex: -1 }, t("end.gave_up"))];
  const n = game.ladder.length - 1;
  const over = n - game.puzzle.steps;
  const text = html("pre", { class: "share" }, shareText(game, t));
  const outcome = html("span", { class: "hint", role: "status" });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(shareText(game, t));
      outcome.textContent = t("share.copied");
    } catch {
      getSelection()?.selectAllChildren(text);
      outcome.textContent = t("share.selected");
    }
  };
  return [
    html("h2", { tabindex: -1 }, t(over === 0 ? "end.par" : "end.over", { n, over })),
    text,
    html("div", { class: "row" }, button(t("share.copy"), copy, { id: "copy" }), outcome),
  ];
}

/**
 * @param {Game} game
 * @param {Translate} t
 */
export async function bestLadders({ puzzle: { from, to, ladder } }, t) {
  const [shared, picture] = await Promise.all([loadText(), getJson("api/layers", { from, to })]);
  return html(
    "section",
    { class: "card best" },
    html("h2", {}, ladderCount(picture, shared)),
    html("p", { class: "hint" }, t("end.friendliest", { ladder: ladder.join(" → ") })),
    pictureView(picture, ladder, shared),
  );
}
