// Local storage that falls back to memory where a browser withholds it.

const PREFIX = "fifteentwo.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function readStoredText(key) {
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
export function writeStoredText(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    unsaved.set(key, value);
  }
}

/** @param {string} start Removes every key that begins with this. */
export function removeStored(start) {
  for (const key of unsaved.keys()) if (key.startsWith(start)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
    }
  } catch {
    // Nothing could be stored, so there is nothing to remove.
  }
}

/**
 * Reads a value stored as JSON.
 * @template T
 * @param {string} key
 * @param {T} fallback Returned for what is missing or unreadable.
 * @returns {T}
 */
export function readStored(key, fallback) {
  try {
    const value = JSON.parse(readStoredText(key) ?? "null") ?? fallback;
    return Array.isArray(fallback) && !Array.isArray(value) ? fallback : value;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeStored(key, value) {
  writeStoredText(key, JSON.stringify(value));
}

/**
 * The stored entries of an object, without those that hold none of their allowed values.
 * @param {string} key
 * @param {Record<string, unknown[] | undefined>} allowed An entry with no list may hold anything.
 */
export function readStoredOptions(key, allowed) {
  const entries = Object.entries(readStored(key, {}));
  return Object.fromEntries(
    entries.filter(([name, value]) => allowed[name]?.includes(value) ?? true),
  );
}
