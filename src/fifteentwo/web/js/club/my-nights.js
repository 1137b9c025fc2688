// The nights that this browser has organised or played in, latest first.
import { readStored, writeStored } from "../core/storage.js";
import { nightName } from "./words.js";

/**
 * @typedef {object} MyNight
 * @property {string} id
 * @property {string} season
 * @property {string} name
 * @property {number} created
 * @property {boolean} isOrganiser
 */

const MOST = 100;

/** @returns {MyNight[]} */
export function myNights() {
  return readStored("nights", /** @type {MyNight[]} */ ([])).filter((night) => night?.id);
}

/** @param {import("../api/types.js").Tournament} view */
export function rememberNight(view) {
  const { tournament: id, season, created, you } = view;
  if (!you.organiser && !you.player) return;
  const night = { id, season, name: nightName(view), created, isOrganiser: you.organiser };
  const all = [night, ...myNights().filter((other) => other.id !== id)];
  writeStored("nights", all.sort((one, other) => other.created - one.created).slice(0, MOST));
}

/** @param {string} id */
export function forgetNight(id) {
  writeStored(
    "nights",
    myNights().filter((night) => night.id !== id),
  );
}
