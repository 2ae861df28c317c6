// A player's record, worked out from their games, and the file that takes it to another device.
import { openDialog } from "../shared/dialog.js";
import { button, fill, html, saveFile } from "../shared/dom.js";
import { today } from "./days.js";
import { parse } from "./formats.js";
import { isOver, isWon, overPar } from "./game.js";
import { streaks } from "./record.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../shared/language.js").Translate} Translate */

/** The chart's last bar holds this many steps over par, or more. */
const MOST_OVER = 5;

/** @param {import("./tab.js").Parts} parts */
export function figures({ setup, store, t }) {
  const games = store.games();
  const counts = { played: games.filter(isOver).length, solved: games.filter(isWon).length };
  const runs = streaks(games, today(), setup.pack);
  const items = Object.entries({ ...counts, ...runs }).map(([name, value]) =>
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

/**
 * Adds a file's games to those that are here.
 * @param {File} file
 * @param {import("./tab.js").Parts} parts
 * @returns {Promise<string>} What happened.
 */
async function loadFile(file, { setup, store, t }) {
  const read = parse(await file.text(), setup);
  if (!read) return t("stats.unread", { file: file.name });
  const { games } = read.saved;
  const { taken, isKept } = store.add(games);
  if (!isKept) return t("unsaved");
  const sentences = [
    t("stats.loaded", { n: taken }),
    taken < games.length && t("stats.had", { n: games.length - taken }),
    read.others > 0 && t("stats.other_lists", { n: read.others }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {import("./tab.js").Parts} parts
 * @param {() => unknown} onLoad Told when a file has changed the stored games.
 */
export function openStatistics(parts, onLoad) {
  const { store, t } = parts;
  const record = html("div", { class: "record" });
  const draw = () => fill(record, figures(parts), chart(store.games(), t));
  const outcome = html("p", { class: "hint", role: "status" }, t("stats.files"));
  const onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    outcome.textContent = await loadFile(file, parts);
    picker.value = "";
    draw();
    onLoad();
  };
  /** @type {HTMLInputElement} */
  const picker = html("input", { type: "file", accept: ".json", hidden: true, onchange });
  const save = () => saveFile(`ladder-${today()}.json`, JSON.stringify(store.load()));
  const files = html(
    "div",
    { class: "row" },
    button(t("stats.save"), save, { id: "save-file" }),
    button(t("stats.load"), () => picker.click()),
    picker,
  );
  draw();
  openDialog(t("stats"), t, record, files, outcome);
}
