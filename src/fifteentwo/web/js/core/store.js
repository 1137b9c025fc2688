// What the browser remembers, as JSON.
import { keep, recall as recallText } from "../api/storage.js";

/**
 * @template T
 * @param {string} key
 * @param {T} fallback Stands in for what is missing or unreadable.
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    const value = JSON.parse(recallText(key) ?? "null") ?? fallback;
    return Array.isArray(fallback) && !Array.isArray(value) ? fallback : value;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  keep(key, JSON.stringify(value));
}

/**
 * The stored entries of an object, without those that hold none of their allowed values.
 * @param {string} key
 * @param {Record<string, unknown[] | undefined>} allowed An entry with no list may hold anything.
 */
export function recallAllowed(key, allowed) {
  const entries = Object.entries(recall(key, {}));
  return Object.fromEntries(
    entries.filter(([name, value]) => allowed[name]?.includes(value) ?? true),
  );
}
