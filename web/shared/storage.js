// What the browser keeps between visits. Where it keeps nothing, the page works all the same.

/** @param {string} name */
export const storageKey = (name) => `ladder.${name}`;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} Whether it was kept.
 */
export function remember(name, value) {
  try {
    localStorage.setItem(storageKey(name), value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function forget(name) {
  if (recall(name) !== null) localStorage.removeItem(storageKey(name));
}
