// A player's record, worked out from their games, and the file that takes it to another device.
import { openDialog } from "../shared/dialog.js";
import { button, fill, html } from "../shared/dom.js";
import { addDays, today } from "./days.js";
import { isOver, isWon, overPar } from "./game.js";
import { gamesOf, load, merge, parse, update } from "./saved.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../shared/language.js").Translate} Translate */

/** The chart's last bar holds this many steps over par, or more. */
const MOST_OVER = 5;

/**
 * A streak is a run of dailies, each solved by the end of its own day. Today's may be yet to come.
 * @param {Game[]} games
 */
function streaks(games) {
  /** @type {Map<string, number>} The run that ends on each day. */
  const runs = new Map();
  const days = games.flatMap((game) => {
    const { date } = game.puzzle;
    return date && game.ended && game.ended <= date && isWon(game) ? [date] : [];
  });
  for (const day of days.sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  const isLost = games.some(({ puzzle, gaveUp }) => gaveUp && puzzle.date === today());
  const streak = runs.get(today()) ?? runs.get(addDays(today(), -1)) ?? 0;
  return { streak: isLost ? 0 : streak, longest: Math.max(0, ...runs.values()) };
}

/**
 * @param {Game[]} games
 * @param {Translate} t
 */
export function figures(games, t) {
  const counts = { played: games.filter(isOver).length, solved: games.filter(isWon).length };
  const items = Object.entries({ ...counts, ...streaks(games) }).map(([name, value]) =>
    html("div", { class: name }, html("dt", {}, t(`stats.${name}`)), html("dd", {}, value)),
  );
  return html("dl", { class: "figures" }, items);
}

/**
 * @param {Game[]} games The last played first. Its bar stands out.
 * @param {Translate} t
 */
function chart(games, t) {
  const scores = games.filter(isWon).map((game) => Math.min(Math.max(overPar(game), 0), MOST_OVER));
  const counts = Array.from({ length: MOST_OVER + 1 }, () => 0);
  for (const over of scores) counts[over] += 1;
  const rows = counts.map((count, over) => {
    const bar = html("span", { class: over === scores[0] ? "bar latest" : "bar" }, count);
    bar.style.width = `${(100 * count) / Math.max(1, ...counts)}%`;
    const label = over === 0 ? t("stats.par") : `+${over}`;
    const name = over === MOST_OVER ? t("stats.or_more", { label }) : label;
    return html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, bar));
  });
  return html("table", { class: "chart" }, html("caption", {}, t("stats.chart")), rows);
}

function saveFile() {
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(load())], { type: "application/json" }),
  );
  html("a", { href, download: `ladder-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Adds a file's games to those that are here.
 * @param {File} file
 * @param {string} series
 * @param {Translate} t
 * @returns {Promise<string>} What happened.
 */
async function loadFile(file, series, t) {
  const theirs = parse(await file.text())?.games;
  if (!theirs) return t("stats.unread", { file: file.name });
  if (!update(({ games }) => ({ games: merge(games, theirs) }))) return t("unsaved");
  const others = theirs.filter((game) => game.series !== series).length;
  const loaded = t("stats.loaded", { n: theirs.length });
  return others === 0 ? loaded : `${loaded} ${t("stats.other_lists", { n: others })}`;
}

/**
 * @param {string} series
 * @param {() => unknown} onLoad Told when a file has changed the stored games.
 * @param {Translate} t
 */
export function openStatistics(series, onLoad, t) {
  const record = html("div", { class: "record" });
  const draw = () => fill(record, figures(gamesOf(series), t), chart(gamesOf(series), t));
  const outcome = html("p", { class: "hint", role: "status" }, t("stats.files"));
  const onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    outcome.textContent = await loadFile(file, series, t);
    picker.value = "";
    draw();
    onLoad();
  };
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", accept: ".json", hidden: true, onchange });
  const files = html(
    "div",
    { class: "row" },
    button(t("stats.save"), saveFile, { id: "save-file" }),
    button(t("stats.load"), () => picker.click()),
    picker,
  );
  draw();
  openDialog(t("stats"), t, record, files, outcome);
}
