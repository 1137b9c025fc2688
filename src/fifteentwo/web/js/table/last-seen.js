// How far this browser has followed each table, so that a reload returns to the same place.
import { recall, remember } from "../core/store.js";

const TABLES_KEPT = 40;

/** @returns {[string, number][]} Tables and event numbers, latest first. */
const bookmarks = () => recall("bookmarks", []);

/**
 * The number of the last event that came into sight here.
 * @param {string} table
 */
export function lastSeenEvent(table) {
  return bookmarks().find(([each]) => each === table)?.[1];
}

/**
 * @param {string} table
 * @param {number} seen
 */
export function setLastSeenEvent(table, seen) {
  const others = bookmarks().filter(([each]) => each !== table);
  remember("bookmarks", [[table, seen], ...others].slice(0, TABLES_KEPT));
}
