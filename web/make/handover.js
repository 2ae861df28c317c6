// How a book leaves the tab and comes back: as a pack, a daily site or a pupil's link.
import { today } from "../play/days.js";
import { pupilLink } from "../play/link.js";
import { getAbout, getJson } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { button, errorNotice, field, fill, html, saveFile } from "../shared/dom.js";
import { encodingChoice, isUtf8 } from "../shared/encodings.js";
import { icon } from "../shared/icons.js";
import { isReachable, shareBox } from "../shared/share.js";
import { completed } from "./book.js";
import { writePack } from "./pack.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../shared/language.js").Translate} Translate */

const MOST_FILE_BYTES = 500_000;

/** @param {Draft} draft */
export async function savePack(draft) {
  const words = String(draft.looks.title).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["ladders"];
  const name = `${words.join("-").slice(0, 60)}.csv`;
  const { text, notes } = await writePack(draft, "csv");
  saveFile(name, text);
  return { name, notes };
}

/**
 * Asks the reader to choose in a dialog. Null if they close it.
 * @param {string} title
 * @param {Translate} t
 * @param {(choose: (value: string) => void) => import("../shared/dom.js").Child[]} content
 * @returns {Promise<string | null>}
 */
function askReader(title, t, content) {
  return new Promise((resolve) => {
    const dialog = openDialog(
      title,
      t,
      content((value) => dialog.close(value)),
    );
    dialog.addEventListener("close", () => resolve(dialog.returnValue || null));
  });
}

/**
 * A chosen file's text, or null if the reader would not say which encoding it is in.
 * @param {File} file
 * @param {Translate} t
 */
export async function readText(file, t) {
  const { name, size } = file;
  if (/\.(xlsx?|ods|numbers|docx?|pdf|zip)$/i.test(name)) {
    throw new Error(t("make.open.not_text", { name }));
  }
  if (size > MOST_FILE_BYTES) throw new Error(t("make.open.too_large", { name }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const encoding =
    marked ??
    (isUtf8(bytes)
      ? "utf-8"
      : await askReader(name, t, (choose) => [
          html("p", {}, t("make.open.not_utf8")),
          encodingChoice(bytes, "", choose, t),
        ]));
  return encoding && new TextDecoder(encoding).decode(bytes);
}

/**
 * For a pack whose dates a spreadsheet has rewritten.
 * @param {string} date One of them.
 * @param {Translate} t
 */
export const askDateOrder = (date, t) =>
  askReader(t("make.dates"), t, (choose) => [
    html("p", {}, t("make.dates.which", { date })),
    ...["dmy", "mdy"].map((order) => button(t(`make.dates.${order}`), () => choose(order))),
  ]);

/**
 * @param {Draft} draft
 * @param {number} at
 * @param {Translate} t
 */
export async function openLink(draft, at, t) {
  const { puzzles, rules, looks } = await completed({ ...draft, puzzles: [draft.puzzles[at]] });
  const [{ answer, clues, title = String(looks.title).trim() }] = puzzles;
  const link = pupilLink({ answer, clues, title: title || null, moves: rules.moves });
  openDialog(
    t("make.link"),
    t,
    html("p", {}, t("make.link.about")),
    !isReachable() && html("p", { class: "notice" }, t("make.link.local")),
    shareBox(link, t),
    html("a", { href: link, target: "_blank" }, t("make.link.try")),
  );
}

/**
 * The files that turn a copy of the site into one whose dailies are this book's puzzles.
 * @param {Draft} draft
 * @param {string} start The first day, or "" to keep the puzzles' own dates.
 * @param {boolean} isBuiltIn Whether the word list is the built-in one.
 * @returns {Record<string, () => Promise<string>>}
 */
function siteFiles(draft, start, isBuiltIn) {
  const { rules, looks } = draft;
  const puzzles = draft.puzzles.map((puzzle) => (start ? { ...puzzle, date: undefined } : puzzle));
  const settings = {
    title: String(looks.title).trim() || undefined,
    pack: "pack.csv",
    start: start || undefined,
    dict: isBuiltIn ? undefined : "words.txt",
    moves: rules.moves === "change" ? undefined : rules.moves,
    children: rules.children || undefined,
  };
  const list = async () => `${(await getJson("api/words")).words.join("\n")}\n`;
  return {
    "pack.csv": async () => (await writePack({ ...draft, puzzles }, "csv")).text,
    "site.json": async () => `${JSON.stringify(settings, null, 2)}\n`,
    ...(isBuiltIn ? {} : { "words.txt": list }),
  };
}

/**
 * @param {Draft} draft
 * @param {Translate} t
 */
export async function openSite(draft, t) {
  const { built_in: isBuiltIn } = await getAbout();
  const isDated = draft.puzzles.every(({ date }) => date);
  const start = html("input", { type: "date", name: "start", value: today(), required: true });
  const faults = html("div");
  const files = () => siteFiles(draft, isDated ? "" : start.value, isBuiltIn);
  /** @param {string} name */
  const save = async (name) => {
    if (!isDated && !start.reportValidity()) return;
    try {
      saveFile(name, await files()[name]());
    } catch (error) {
      fill(faults, errorNotice(error));
    }
  };
  openDialog(
    t("make.site"),
    t,
    html("p", {}, t("make.site.about", { n: draft.puzzles.length })),
    isDated ? html("p", {}, t("make.site.dated")) : field(t("make.site.start"), start),
    html(
      "div",
      { class: "row" },
      Object.keys(files()).map((name) => button([icon("save"), name], () => save(name))),
    ),
    faults,
    html("p", { class: "hint" }, t("make.site.where")),
  );
}
