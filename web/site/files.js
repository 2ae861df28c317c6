// The site's files: fetched from beside the page, or carried inside ladder.html.

/** @type {Record<string, string> | null} Each file as a data address, by name. */
export const carried = JSON.parse(document.getElementById("files")?.textContent ?? "null");

/**
 * Null if there is no such file. Rejects if the host cannot be reached.
 * @param {string} name From the site's folder.
 * @param {RequestInit} options
 */
export async function fetchFile(name, options = {}) {
  if (carried && !Object.hasOwn(carried, name)) return null;
  const address = carried?.[name] ?? name.split("/").map(encodeURIComponent).join("/");
  const response = await fetch(address, options);
  if (response.status >= 500) throw new TypeError(`${name}: status ${response.status}`);
  // Some hosts answer with their front page for whatever they lack.
  const isFrontPage =
    response.headers.get("Content-Type")?.startsWith("text/html") && !/\.html?$/i.test(name);
  return response.ok && !isFrontPage ? new Uint8Array(await response.arrayBuffer()) : null;
}
