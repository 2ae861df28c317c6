// Keeps what is in the editor. The reader has a draft for each problem and language. Code from a
// link is kept beside it once it is edited, so that neither replaces the other unasked.
import { addressOf, writeAddress, writeAddressSoon } from "../shared/address.js";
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

  function save() {
    const text = editor.text();
    if (linked !== null) {
      writeAddressSoon("code", () => ({ ...view, code: packCode(text) }), signal);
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
   * Says what was done, and offers to take it back.
   * @param {string} done
   * @param {string} before
   */
  function offerUndo(done, before) {
    const undo = () => (fill(notices), editor.focus(), replace(before, t("code.restored")));
    fill(
      notices,
      html("p", { class: "notice" }, done, button(t("code.undo"), undo, { id: "undo" })),
    );
  }

  /**
   * Undoing it can be undone in turn, so what was typed in between is not lost.
   * @param {string} text
   * @param {string} done
   */
  function replace(text, done) {
    const before = editor.text();
    if (before === text) return;
    editor.replace(text);
    offerUndo(done, before);
  }

  const startAgain = () => replace(starter, t("code.cleared"));

  function adopt() {
    const before = stored;
    linked = null;
    linkNotice.hidden = true;
    editor.focus();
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

  /**
   * Leads to the edits that are kept from another link. Its Undo is its own, so that it does not
   * take the place of the draft's.
   * @param {string} edited
   */
  function editedNotice(edited) {
    const address = codeAddress(problem, language, edited);
    const link = html("a", { id: "edited", href: address }, t("code.edited.open"));
    const label = html("span");
    const toggle = button("", () => show(Boolean(link.hidden)), { id: "discard", class: "quiet" });
    /** @param {boolean} isKept */
    function show(isKept) {
      if (isKept && recall(linkedKey) === null) remember(linkedKey, edited);
      if (!isKept && recall(linkedKey) === edited) forget(linkedKey);
      link.hidden = !isKept;
      fill(label, t(isKept ? "code.edited" : "code.edited.discarded"));
      fill(toggle, t(isKept ? "code.edited.discard" : "code.undo"));
    }
    show(true);
    return html("p", { class: "notice linked" }, label, link, toggle);
  }

  const edited = recall(linkedKey);
  const linkNotices = [linkNotice, edited !== null && edited !== linked && editedNotice(edited)];
  return { editor, linkNotices, notices, startAgain };
}
