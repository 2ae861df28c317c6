// The box that a solution is written in: CodeMirror on the site, and a plain one elsewhere.
import { html } from "../shared/dom.js";
import { downloadAll } from "./downloads.js";

/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {() => string} text
 * @property {() => void} focus
 * @property {(text: string) => void} replace
 * @property {(number: number) => void} selectLine
 */
/**
 * @typedef {(options: {text: string, language: string, label: string, onChange: () => void,
 *   onSubmit: () => void}) => Editor} MakeEditor
 */

/** @type {MakeEditor} */
function plainEditor({ text, label, onChange }) {
  const plain = { spellcheck: "false", autocapitalize: "none", wrap: "off" };
  const box = html("textarea", { "aria-label": label, oninput: onChange, ...plain }, text);
  return {
    element: box,
    text: () => box.value,
    focus: () => box.focus(),
    replace(other) {
      box.value = other;
      onChange();
    },
    selectLine(number) {
      const end = (/** @type {number} */ lines) => box.value.split("\n", lines).join("\n").length;
      box.focus();
      box.setSelectionRange(end(number - 1), end(number));
    },
  };
}

/**
 * @param {import("./downloads.js").Offer} offer
 * @param {AbortSignal} signal
 * @returns {Promise<MakeEditor>}
 */
export async function loadEditor({ editor }, signal) {
  if (!editor) return plainEditor;
  try {
    await downloadAll({ editor }, () => {}, signal);
    return (await import(new URL(editor.path, location.href).href)).makeEditor;
  } catch {
    return plainEditor;
  }
}
