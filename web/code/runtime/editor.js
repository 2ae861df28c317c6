// The editor: CodeMirror, in the page's own colours.
import { indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { EditorView, basicSetup } from "codemirror";

/** @type {Record<string, (() => import("@codemirror/state").Extension) | undefined>} */
const SYNTAX = {
  python,
  javascript,
  typescript: () => javascript({ typescript: true }),
  cpp,
  java: cpp,
};

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--warm)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.literal, color: "var(--accent)" },
]);

const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--paper)" },
  ".cm-scroller": { font: "0.85rem/1.55 var(--mono)" },
  ".cm-gutters": { background: "var(--well)", color: "var(--muted)", border: "none" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "rgb(128 128 128 / 10%)" },
  ".cm-cursor": { borderColor: "var(--ink)" },
  ".cm-selectionBackground": { background: "rgb(60 170 150 / 30%) !important" },
  ".cm-tooltip, .cm-panels": { background: "var(--card)", color: "var(--ink)" },
});

/** @type {import("../editor.js").MakeEditor} */
export function makeEditor({ text, language, label, onChange, onSubmit }) {
  const view = new EditorView({
    doc: text,
    extensions: [
      basicSetup,
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => (onSubmit(), true) }, indentWithTab])),
      SYNTAX[language]?.() ?? [],
      indentUnit.of(language === "go" ? "\t" : "    "),
      syntaxHighlighting(colours),
      theme,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
    ],
  });
  return {
    element: view.dom,
    text: () => view.state.doc.toString(),
    focus: () => view.focus(),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    selectLine(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
  };
}
