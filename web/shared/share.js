// Text to send to a friend.
import { toQuery } from "./api.js";
import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./language.js").Translate} Translate */

const THIS_COMPUTER = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;

/**
 * A link to a game, or null if the page is where no friend can reach it.
 * @param {import("./api.js").Query} parameters
 */
export function gameLink(parameters) {
  const { protocol, hostname, origin, pathname } = location;
  if (!protocol.startsWith("http") || THIS_COMPUTER.test(hostname)) return null;
  return `${origin}${pathname}#play?${toQuery(parameters)}`;
}

/**
 * Shows `text`, with a button that copies it or, on a phone, passes it to another app.
 * @param {string} text
 * @param {Translate} t
 */
export function shareBox(text, t) {
  const shown = html("pre", { class: "share" }, text);
  const outcome = html("span", { class: "hint", role: "status" });
  const canSend = "share" in navigator && matchMedia("(pointer: coarse)").matches;
  const share = async () => {
    try {
      if (canSend) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      outcome.textContent = t("share.copied");
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      getSelection()?.selectAllChildren(shown);
      outcome.textContent = t("share.selected");
    }
  };
  const label = [icon("share"), t(canSend ? "share.send" : "share.copy")];
  return html(
    "div",
    { class: "share-box" },
    shown,
    html("div", { class: "row" }, button(label, share, { class: "primary copy" }), outcome),
  );
}

/**
 * Invites a friend to play a pair. It shows no word between the ends.
 * @param {{from: string, to: string}} pair
 * @param {Translate} t
 */
export function openChallenge({ from, to }, t) {
  const lines = [t("challenge.text", { from, to }), gameLink({ from, to })];
  openDialog(t("challenge"), t, shareBox(lines.filter(Boolean).join("\n"), t));
}
