// The header, and the tab that the address names.
import { PAGE_PARAMETERS, addressOf, readAddress } from "./address.js";
import { setErrorTexts } from "./api.js";
import { button, errorNotice, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { LANGUAGES, language, loadText } from "./language.js";
import { recall, remember } from "./storage.js";

/**
 * Fills `root`, which is empty and in the page. A tab is mounted afresh whenever the reader changes
 * the address or the language; `signal` then aborts, and the old one must stop its timers and
 * listeners and leave the address alone.
 * @typedef {(root: HTMLElement, parameters: URLSearchParams, signal: AbortSignal) => Promise<void>} Mount
 */

/**
 * @typedef {object} Tab
 * @property {string} name Its place in the address. Its label is the text "tab.NAME".
 * @property {string[]} [styles] Style sheets, in force only while the tab is open.
 * @property {() => Promise<{mount: Mount}>} load
 */

/** @type {Map<string, Record<string, string>>} Each tab's parameters when the reader left it. */
const lastViews = new Map();

/** @param {HashChangeEvent} event */
function keepView({ oldURL }) {
  const { tab, parameters } = readAddress(oldURL.replace(/^[^#]*/, ""));
  for (const name of PAGE_PARAMETERS) parameters.delete(name);
  lastViews.set(tab, Object.fromEntries(parameters));
}

/** @param {string} href */
function loadStyle(href) {
  if (document.querySelector(`link[href="${href}"]`)) return null;
  const dormant = { rel: "stylesheet", class: "tab-style", media: "not all" };
  return new Promise((done) =>
    document.head.append(html("link", { ...dormant, href, onload: done, onerror: done })),
  );
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** The reader's choice, or else the system's. */
export function applyTheme() {
  const system = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = recall("theme") ?? system;
}

function switchTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "dark" ? "light" : "dark";
  remember("theme", dataset.theme);
}

function languageButton() {
  const other = language() === "en" ? "zh" : "en";
  const choose = () => {
    remember("language", other);
    const { tab, parameters } = readAddress();
    location.replace(addressOf(tab, { ...Object.fromEntries(parameters), lang: other }));
  };
  const { name, tag } = LANGUAGES[other];
  return button(name, choose, { id: "language", class: "quiet", lang: tag });
}

/**
 * @param {Tab[]} tabs
 * @param {Tab} open
 * @param {import("./language.js").Translate} t
 */
function masthead(tabs, open, t) {
  const links = tabs.map(({ name }) =>
    html(
      "a",
      {
        id: `tab-${name}`,
        href: addressOf(name, lastViews.get(name)),
        "aria-current": name === open.name && "page",
      },
      t(`tab.${name}`),
    ),
  );
  const theme = { id: "theme", class: "quiet square", "aria-label": t("theme"), title: t("theme") };
  return html(
    "header",
    { class: "masthead" },
    html("span", { class: "brand" }, icon("ladder"), html("span", {}, "ladder")),
    html("nav", {}, links),
    languageButton(),
    button(icon("theme"), switchTheme, theme),
  );
}

/**
 * @param {Tab[]} tabs
 * @param {object} hooks
 * @param {() => Promise<unknown>} [hooks.prepare] Runs first whenever the address changes.
 * @param {() => Promise<string>} [hooks.home] Names the tab for an address that names none.
 * @param {(root: HTMLElement) => unknown} [hooks.decorate] Adds to the page when it is rebuilt.
 */
export async function startShell(tabs, { prepare, home, decorate } = {}) {
  applyTheme();
  systemIsDark.addEventListener("change", applyTheme);
  /** @param {string | undefined} wanted */
  const named = (wanted) => tabs.find(({ name }) => name === wanted);

  let mounted = new AbortController();
  const show = async () => {
    mounted.abort();
    mounted = new AbortController();
    const { signal } = mounted;
    try {
      await prepare?.();
      const address = readAddress();
      const tab = named(address.tab) ?? named(await home?.()) ?? tabs[0];
      const [t, { mount }] = await Promise.all([
        loadText(),
        tab.load(),
        ...(tab.styles ?? []).map(loadStyle),
      ]);
      if (signal.aborted) return;
      setErrorTexts(t);
      document.documentElement.lang = LANGUAGES[language()].tag;
      document.title = `${t(`tab.${tab.name}`)} · ladder`;
      for (const link of document.querySelectorAll(".tab-style")) {
        const isInForce = tab.styles?.includes(link.getAttribute("href") ?? "");
        link.setAttribute("media", isInForce ? "all" : "not all");
      }
      const focused = document.activeElement?.id;
      const root = html("main", { class: tab.name });
      fill(document.body, masthead(tabs, tab, t), root);
      decorate?.(root);
      await mount(root, address.parameters, signal);
      const hasLostFocus = !signal.aborted && document.activeElement === document.body;
      if (focused && hasLostFocus) document.getElementById(focused)?.focus({ preventScroll: true });
    } catch (error) {
      if (signal.aborted) return;
      (document.querySelector("main") ?? document.body).prepend(errorNotice(error));
    }
  };
  addEventListener("hashchange", keepView);
  addEventListener("hashchange", show);
  await show();
}
