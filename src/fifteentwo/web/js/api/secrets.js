// This browser’s secrets: its profiles and its seats.

import {
  readStored,
  readStoredText,
  removeStored,
  writeStored,
  writeStoredText,
} from "../core/storage.js";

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
  if (["127.0.0.1", "[::1]"].includes(location.hostname) && !hasProfile()) switchProfile(own);
}

takeOwnProfile();

/** The secret that stands for this browser in place of an account. */
export function profileSecret() {
  const secret = readStoredText("profile") ?? randomHex(24);
  if (!hasProfile()) writeStoredText("profile", secret);
  return secret;
}

export function hasProfile() {
  return readStoredText("profile") !== null;
}

/**
 * Uses another profile, and keeps the present one to go back to. False if the secret is malformed.
 * @param {string} secret
 */
export function switchProfile(secret) {
  if (!SECRET.test(secret)) return false;
  const present = readStoredText("profile");
  const others = formerProfiles().filter((former) => former.secret !== secret);
  // Stored before the present secret is overwritten, so that it is never in neither place.
  storeFormerProfiles(present ? [{ secret: present, until: Date.now() }, ...others] : others);
  writeStoredText("profile", secret);
  return true;
}

/**
 * @typedef {object} FormerProfile
 * @property {string} secret
 * @property {number} [until] When this browser stopped using it, if that is known.
 */

/** @returns {FormerProfile[]} The other profiles that this browser has used, latest first. */
export function formerProfiles() {
  // Release 1.0 kept only one.
  const only = readStored("former-profile", "");
  const all = [...readStored("former-profiles", []), ...(only ? [{ secret: only }] : [])];
  return all.filter((former) => former?.secret && former.secret !== readStoredText("profile"));
}

/** @param {string} secret */
export function addFormerProfile(secret) {
  const formers = formerProfiles();
  if (secret === profileSecret() || formers.some((former) => former.secret === secret)) return;
  storeFormerProfiles([...formers, { secret }]);
}

/** @param {FormerProfile[]} formers */
function storeFormerProfiles(formers) {
  removeStored("former-profile");
  writeStored("former-profiles", formers);
}

/**
 * The profile stays the same, under its new secret.
 * @param {string} old
 * @param {string} secret
 */
export function replaceSecret(old, secret) {
  if (profileSecret() === old) writeStoredText("profile", secret);
  else addFormerProfile(secret);
  forgetFormerProfile(old);
}

/** @param {string} secret */
export function forgetFormerProfile(secret) {
  storeFormerProfiles(formerProfiles().filter((former) => former.secret !== secret));
}

/** The next request makes a new profile. */
export function forgetSecret() {
  storeFormerProfiles(formerProfiles());
  removeStored("profile");
}

/** Removes the profile and all its seats from this browser. */
export function forgetProfile() {
  forgetSecret();
  for (const start of ["token.", "pledge."]) removeStored(start);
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
