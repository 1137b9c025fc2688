// How far this browser has shown each table. A reload returns there, and the front page tells no more.
import { readStored, writeStored } from "../core/storage.js";

const KEY = "bookmarks";
const TABLES_KEPT = 40;

/**
 * What a player had seen of a game. Spectators, and entries that 1.0.0 stored, have none.
 * @typedef {{game: number, scores: number[], isOver: boolean}} SeenGame
 */
/** @typedef {{table: string, event: number, game?: SeenGame}} LastSeen */

/** @returns {LastSeen[]} Latest first. */
export function allLastSeen() {
  const stored = readStored(KEY, /** @type {[string, number, SeenGame?][]} */ ([]));
  return stored
    .filter(Array.isArray)
    .map(([table, event, game]) => ({ table, event, game: game ?? undefined }));
}

/** @param {string} table */
export function lastSeen(table) {
  return allLastSeen().find((each) => each.table === table);
}

/** @param {LastSeen} seen Ignored if another tab has shown more. */
export function saveLastSeen(seen) {
  if (seen.event < (lastSeen(seen.table)?.event ?? 0)) return;
  const all = [seen, ...allLastSeen().filter(({ table }) => table !== seen.table)];
  writeStored(
    KEY,
    all.slice(0, TABLES_KEPT).map(({ table, event, game }) => [table, event, game]),
  );
}
