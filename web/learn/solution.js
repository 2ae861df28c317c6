// A method as a solution that can be pasted into an online judge, from examples/solutions.
import { button, fill, html } from "../shared/dom.js";
import { codeView } from "./source.js";

/** @type {Record<string, string>} By file extension. */
const LANGUAGES = { cpp: "C++", py: "Python", go: "Go", java: "Java", js: "JavaScript" };

/** The reader's choices last from one method to the next. */
const chosen = { extension: "cpp", isOpen: false };

/**
 * Null for a method that has no solution.
 * @param {string} method
 * @param {import("./source.js").Listing[]} solutions
 * @param {import("./types.js").Translate} t
 */
export function solutionCard(method, solutions, t) {
  const stem = `examples/solutions/${method === "lock" ? "752/wheels" : `127/${method}`}.`;
  const files = Object.keys(LANGUAGES).flatMap((extension) =>
    solutions
      .filter(({ path }) => path === stem + extension)
      .map((file) => ({ ...file, extension })),
  );
  if (files.length === 0) return null;

  let file = files.find(({ extension }) => extension === chosen.extension) ?? files[0];
  const body = html("div", { class: "listing" });
  const path = html("span", { class: "path" });
  const status = html("span", { class: "hint", role: "status" });
  const languages = files.map((each) =>
    button(LANGUAGES[each.extension], () => {
      [file, chosen.extension] = [each, each.extension];
      show();
    }),
  );
  function show() {
    files.forEach((each, at) => languages[at].setAttribute("aria-pressed", String(each === file)));
    fill(body, codeView(file.text));
    fill(path, file.path);
    fill(status);
  }
  async function copy() {
    try {
      await navigator.clipboard.writeText(file.text);
      fill(status, t("solution.copied"));
    } catch {
      // A page that is not served securely has no clipboard.
      getSelection()?.selectAllChildren(body);
      fill(status, t("solution.selected"));
    }
  }
  show();

  /** @type {HTMLDetailsElement} */
  const card = html(
    "details",
    { class: "card solution", open: chosen.isOpen, ontoggle: () => (chosen.isOpen = card.open) },
    html("summary", {}, t("solution", { method: t(`method.${method}`) })),
    html(
      "div",
      { class: "row" },
      languages,
      button(t("solution.copy"), copy, { id: "copy", class: "primary" }),
      status,
      path,
    ),
    body,
    html("p", { class: "hint" }, t("solution.judge")),
  );
  return card;
}
