// What this browser keeps to itself: its profile, its seats, and its share of each shuffle.

import { readStoredText, removeStored, writeStoredText } from "../core/storage.js";

/**
 * Random hex. `getRandomValues`, unlike `randomUUID`, is there over plain HTTP too.
 * @param {number} bytes
 */
export function randomHex(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

const SECRET = /^[\w-]{32,128}$/;

/**
 * The server opens its own computer's browser with the terminal game's profile. Only there is it
 * taken without asking: anywhere else, whoever sent such a link could see this browser's cards.
 */
function takeOwnProfile() {
  const own = /^#own=(.*)$/.exec(location.hash)?.[1];
  if (own === undefined) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (["127.0.0.1", "[::1]"].includes(location.hostname) && !readStoredText("profile"))
    adoptProfile(own);
}

takeOwnProfile();

/** The secret that stands for this browser in place of an account. */
export function profileSecret() {
  const secret = readStoredText("profile") ?? randomHex(24);
  writeStoredText("profile", secret);
  return secret;
}

/**
 * Takes over the profile that a private link carries, and says whether it was well formed.
 * @param {string} secret
 */
export function adoptProfile(secret) {
  if (!SECRET.test(secret)) return false;
  writeStoredText("profile", secret);
  return true;
}

/** Forgets the profile and all its seats. */
export function forgetProfile() {
  for (const start of ["profile", "token.", "pledge."]) removeStored(start);
}

/** @param {string} table */
export function seatToken(table) {
  return readStoredText(`token.${table}`);
}

/** @param {{table: string, token: string}} ticket */
export function storeSeat({ table, token }) {
  writeStoredText(`token.${table}`, token);
}

/** @param {string} table */
export function forgetSeat(table) {
  removeStored(`token.${table}`);
}

/**
 * The hash that this browser saw before the deal, and the randomness that it then added.
 * @typedef {{commitment: string, entropy: string}} Pledge
 */

/**
 * Null if the game was begun on another device.
 * @param {string} table
 * @param {number} game
 * @returns {Pledge | null}
 */
export function keptPledge(table, game) {
  return JSON.parse(readStoredText(`pledge.${table}.${game}`) ?? "null");
}

/**
 * Keeps the server's hash, and only then draws this browser's randomness. The first pledge stands,
 * and serves again for a rematch on the same cards.
 * @param {import("./types.js").View} view
 * @returns {Pledge}
 */
export function pledge({ table, game, fairness, same_cards }) {
  const earlier = keptPledge(table, game) ?? (same_cards ? keptPledge(table, game - 1) : null);
  const made = earlier ?? {
    commitment: fairness.commitment,
    entropy: randomHex(16),
  };
  writeStoredText(`pledge.${table}.${game}`, JSON.stringify(made));
  return made;
}
