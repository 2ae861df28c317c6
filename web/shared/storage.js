// What the browser keeps between visits. Where it keeps nothing, the page works all the same.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`ladder.${name}`);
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
    localStorage.setItem(`ladder.${name}`, value);
    return true;
  } catch {
    return false;
  }
}
