import { button, html } from "./dom.js";
import { icon } from "./icons.js";

/**
 * Shows a modal dialog in the open tab. Closing it returns the focus to where it was.
 * @param {string} title
 * @param {import("./language.js").Translate} t The shared texts.
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children
 */
export function openDialog(title, t, ...children) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = html(
    "dialog",
    {
      "aria-label": title,
      onclose: () => dialog.remove(),
      // The content covers the dialog, so only its backdrop is ever the target.
      onclick: ({ target }) => target === dialog && close(),
    },
    html(
      "div",
      {},
      html(
        "div",
        { class: "dialog-head" },
        html("h2", {}, title),
        button(icon("no"), close, { class: "quiet square close", "aria-label": t("close") }),
      ),
      ...children,
    ),
  );
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
  return dialog;
}
