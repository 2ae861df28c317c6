// Keeps what is in the editor. The reader has a draft for each problem and language. Code from a
// link is kept beside it once it is edited, so that neither replaces the other unasked.
import { addressOf, writeAddress } from "../shared/address.js";
import { codeAddress, packCode, unpackCode } from "../shared/code_link.js";
import { button, errorNotice, fill, html } from "../shared/dom.js";
import { forget, recall, remember } from "../shared/storage.js";
import { starterFor } from "./languages.js";

/**
 * @param {{problem: string, language: string}} view
 * @param {string | null} code As a link gave it.
 * @param {(text: string, onChange: () => void) => import("./editor.js").Editor} makeEditor
 * @param {import("../shared/language.js").Translate} t
 * @param {AbortSignal} signal
 */
export function openDraft(view, code, makeEditor, t, signal) {
  const { problem, language } = view;
  const draftKey = `code.${problem}.${language}`;
  const linkedKey = `${draftKey}.linked`;
  const starter = starterFor(problem, language);
  const notices = html("div", { class: "notices", role: "status" });

  let stored = recall(draftKey) ?? starter;
  /** @type {string | null} */
  let linked = null;
  try {
    if (code !== null) linked = unpackCode(code);
  } catch {
    fill(notices, errorNotice(t("code.bad_link")));
  }
  const editor = makeEditor(linked ?? stored, save);
  let addressTimer = 0;

  function save() {
    const text = editor.text();
    clearTimeout(addressTimer);
    if (linked !== null) {
      // Browsers limit how often the address may change.
      addressTimer = setTimeout(
        () => signal.aborted || writeAddress("code", { ...view, code: packCode(text) }),
        300,
      );
    } else if (text === stored) {
      return; // Writing back what another tab stored could undo its next keystroke.
    }
    if (!remember(linked === null ? draftKey : linkedKey, text)) {
      fill(notices, errorNotice(t("code.not_kept")));
    } else if (linked === null) {
      stored = text;
    }
  }

  /** Takes up what another tab has written. A page that was put to sleep has missed its events. */
  function catchUp() {
    const latest = recall(draftKey) ?? stored;
    if (latest === stored) return;
    stored = latest;
    if (linked === null) editor.replace(latest);
  }
  addEventListener("storage", catchUp, { signal });
  addEventListener("visibilitychange", catchUp, { signal });

  /**
   * @param {string} done
   * @param {string} before
   */
  function offerUndo(done, before) {
    const undo = button(t("code.undo"), () => (editor.replace(before), fill(notices)), {
      id: "undo",
    });
    fill(notices, html("p", { class: "notice" }, done, undo));
  }

  function startAgain() {
    const before = editor.text();
    if (before === starter) return;
    editor.replace(starter);
    offerUndo(t("code.cleared"), before);
  }

  function adopt() {
    const before = stored;
    linked = null;
    linkNotice.hidden = true;
    writeAddress("code", view);
    if (before !== starter) offerUndo(t("code.replaced"), before);
    if (recall(linkedKey) === editor.text()) forget(linkedKey);
    save();
  }

  const linkNotice = html(
    "p",
    { class: "notice linked", hidden: linked === null },
    t("code.linked"),
    button(t("code.linked.keep"), adopt, { id: "keep" }),
    html("a", { id: "own-draft", href: addressOf("code", view) }, t("code.linked.back")),
  );

  const edited = recall(linkedKey);
  function discard() {
    if (recall(linkedKey) === edited) forget(linkedKey);
    editedNotice?.remove();
  }
  const editedNotice =
    edited === null || edited === linked
      ? null
      : html(
          "p",
          { class: "notice linked" },
          t("code.edited"),
          html(
            "a",
            { id: "edited", href: codeAddress(problem, language, edited) },
            t("code.edited.open"),
          ),
          button(t("code.edited.discard"), discard, { id: "discard", class: "quiet" }),
        );
  return { editor, linkNotices: [linkNotice, editedNotice], notices, startAgain };
}
