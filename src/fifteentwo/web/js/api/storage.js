// Local storage that falls back to memory where a browser withholds it.

const PREFIX = "fifteentwo.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} start Forgets every key that begins with this. */
export function forget(start) {
  for (const key of unsaved.keys()) if (key.startsWith(start)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
    }
  } catch {
    // Nothing could be stored, so there is nothing to forget.
  }
}
