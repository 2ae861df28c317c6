// Builds elements. Strings only ever become text nodes, so no word is read as markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/**
 * An attribute's value. `true` sets it bare; `false`, `null` and `undefined` leave it out. A
 * function under a name such as `onclick` is a listener.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * Replaces what `parent` holds.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat()) {
    if (child === null || child === undefined || child === false) continue;
    parent.append(typeof child === "number" ? String(child) : child);
  }
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A button that submits no form.
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * A box to type words in, which the browser will not correct.
 * @param {string} name
 * @param {string} value
 * @param {Attributes} attributes
 */
export function wordInput(name, value, attributes = {}) {
  const untouched = { autocomplete: "off", autocapitalize: "none", spellcheck: "false" };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    // This Enter picks an input method's candidate. Safari tells that only by the key code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.key === "Enter" && isComposing) event.preventDefault();
  };
  return html("input", { type: "text", name, value, onkeydown, ...untouched, ...attributes });
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/** @param {unknown} error */
export function errorNotice(error) {
  const message = error instanceof Error ? error.message : String(error);
  return html("p", { class: "notice error", role: "alert" }, message);
}

/**
 * Offers text to the reader as a download.
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
