// The lesson's text, a chapter at a time. Each chapter opens the method and example that it is about.
import { button, html } from "../shared/dom.js";

/**
 * @typedef {object} Chapter
 * @property {string} name
 * @property {string} method
 * @property {string} example
 * @property {string[]} [tries] More examples to offer.
 * @property {"ladder" | "guess" | "picture" | "table"} [figure]
 */

/** @type {Chapter[]} */
export const CHAPTERS = [
  { name: "problem", method: "alphabet", example: "classic", figure: "ladder" },
  { name: "brute-force", method: "exhaustive", example: "classic" },
  { name: "graph", method: "scan", example: "classic", tries: ["classic", "detour"] },
  {
    name: "proof",
    method: "alphabet",
    example: "classic",
    tries: ["classic", "shared", "no-ladder"],
  },
  { name: "neighbors", method: "wildcard", example: "classic" },
  { name: "both-ends", method: "bidirectional", example: "crowd" },
  {
    name: "costs",
    method: "alphabet",
    example: "crowd",
    tries: ["classic", "crowd", "dictionary"],
    figure: "table",
  },
  {
    name: "slips",
    method: "alphabet",
    example: "one-word",
    tries: ["one-word", "smallest", "same", "empty", "unlisted", "no-ladder"],
    figure: "guess",
  },
  {
    name: "all",
    method: "alphabet",
    example: "shared",
    tries: ["classic", "shared", "crowd"],
    figure: "picture",
  },
  { name: "lock", method: "alphabet", example: "lock" },
];

/**
 * @param {string} text With **strong** parts.
 */
function paragraph(text) {
  return html(
    "p",
    {},
    text.split("**").map((part, at) => (at % 2 ? html("strong", {}, part) : part)),
  );
}

/**
 * @param {Chapter} open
 * @param {(chapter: Chapter) => void} onChapter
 * @param {import("./types.js").Translate} t
 */
export function contents(open, onChapter, t) {
  const buttons = CHAPTERS.map((chapter, at) =>
    button([html("b", {}, at + 1), t(`chapter.${chapter.name}`)], () => onChapter(chapter), {
      id: `chapter-${chapter.name}`,
      "aria-current": chapter === open && "step",
    }),
  );
  return html("nav", { class: "contents", "aria-label": t("contents") }, buttons);
}

/**
 * @param {Chapter} chapter
 * @param {string} example The one on show.
 * @param {import("./library.js").Question[]} ready Those to be had.
 * @param {{onChapter: (chapter: Chapter, focus?: string) => void, onExample: (name: string) => void}} listeners
 * @param {import("./types.js").Translate} t
 */
export function chapterText(chapter, example, ready, { onChapter, onExample }, t) {
  const key = `chapter.${chapter.name}`;
  const next = CHAPTERS[CHAPTERS.indexOf(chapter) + 1];
  const offered = chapter.tries?.filter((name) => ready.some((each) => each.name === name));
  const tries = (offered ?? []).map((name) =>
    button(t(`example.${name}`), () => onExample(name), {
      id: `try-${name}`,
      "aria-pressed": String(name === example),
    }),
  );
  return [
    html("h1", { id: "title", tabindex: -1 }, t(`${key}.title`)),
    html("div", { class: "prose" }, t(`${key}.text`).split("\n").map(paragraph)),
    html(
      "div",
      { class: "row task" },
      html("p", {}, html("strong", {}, t("task")), " ", t(`${key}.task`)),
      tries,
      next &&
        button(t("next", { chapter: t(`chapter.${next.name}`) }), () => onChapter(next, "title"), {
          id: "next-chapter",
          class: "quiet next",
        }),
    ),
  ];
}
