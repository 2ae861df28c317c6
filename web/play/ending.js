// After a game: the score, a result to share, the shortest ladders and what their words mean.
import { getJson } from "../shared/api.js";
import { html } from "../shared/dom.js";
import { ladderCount, pictureView } from "../shared/picture.js";
import { gameLink, shareBox } from "../shared/share.js";
import { drifts, hasTwoPars, isWon, overPar, parOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./game.js").Puzzle} Puzzle */
/** @typedef {import("../shared/language.js").Translate} Translate */

/** Nearer, no nearer, further. Unlike emoji, these are in every font. */
const MARKS = ["●", "○", "×"];

/** Words of the built-in list up to this level need no explaining. */
const PLAIN_LEVEL = 20;

/**
 * @param {Puzzle} puzzle
 * @param {string} key With ".two" added, that of the text for two pars.
 * @param {Translate} t
 */
export const parText = (puzzle, key, t) =>
  t(hasTwoPars(puzzle) ? `${key}.two` : key, { n: parOf(puzzle), fewest: puzzle.steps });

/**
 * It names no word between the ends, and no letter's place.
 * @param {Game} game
 * @param {Translate} t
 */
function shareText(game, t) {
  const { from, to, date } = game.puzzle;
  const parts = [
    date ? `ladder ${date}` : "ladder",
    t("share.steps", { n: game.ladder.length - 1, par: parText(game.puzzle, "share.par", t) }),
    t("share.hints", { n: game.hints }),
    t("share.undos", { n: game.undos }),
  ];
  const marks = drifts(game).map((drift) => MARKS[drift + 1]);
  const puzzle = gameLink(date ? { day: date } : { from, to }) ?? `${from} → ${to}`;
  return [parts.join(" · "), marks.join(""), puzzle].join("\n");
}

/**
 * @param {Game} game
 * @param {Translate} t
 */
export function score(game, t) {
  if (!isWon(game)) return [html("h2", { tabindex: -1 }, t("end.gave_up"))];
  const over = overPar(game);
  const key = ["end.under", "end.par", "end.over"][Math.sign(over) + 1];
  return [
    html("h2", { tabindex: -1 }, t(key, { n: game.ladder.length - 1, by: Math.abs(over) })),
    shareBox(shareText(game, t), t),
  ];
}

/**
 * The meanings are large, so they are asked for only now, and only if a word needs one.
 * @param {Puzzle} puzzle Of the built-in list.
 * @param {Translate} t
 */
export async function glossary({ ladder, everyday }, t) {
  const answer = [...new Set([...(everyday?.ladder ?? []), ...ladder])];
  const { words } = await getJson("api/lookup", { word: answer });
  const rarer = answer.filter((_, at) => words[at].level > PLAIN_LEVEL);
  if (rarer.length === 0) return null;
  const { meanings } = await getJson("api/meanings", { word: rarer });
  const entries = rarer
    .filter((word) => meanings[word])
    .flatMap((word) => [html("dt", {}, word), html("dd", {}, meanings[word])]);
  if (entries.length === 0) return null;
  return html(
    "section",
    { class: "card glossary" },
    html("h2", {}, t("end.meanings")),
    html("dl", { lang: "en" }, entries),
  );
}

/**
 * @param {Puzzle} puzzle
 * @param {Translate} t
 */
export async function bestLadders(puzzle, t) {
  const { from, to, ladder, everyday } = puzzle;
  const picture = await getJson("api/layers", { from, to, "any-end": true });
  /** @type {[string, string[]][]} */
  const answers = [["end.shortest", ladder]];
  if (everyday && hasTwoPars(puzzle)) answers.unshift(["end.everyday", everyday.ladder]);
  // A list that has changed since the game may no longer have ladders of that length.
  const isCurrent = picture.words > 0 && [0, ladder.length].includes(picture.layers.length);
  return html(
    "section",
    { class: "card best" },
    html("h2", {}, t("end.answer")),
    answers.map(([key, words]) =>
      html(
        "p",
        {},
        html("span", { class: "hint" }, t(key, { n: words.length - 1 })),
        words.join(" → "),
      ),
    ),
    isCurrent && html("h3", {}, ladderCount(picture, t)),
    isCurrent && pictureView(picture, ladder, t),
  );
}
