// The game being entered, and the steps that led to it. Every change is stored before it is shown.
import { readStored, writeStored } from "../core/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} variant
 * @property {number} target 0 for the variant's own.
 * @property {string} scoring
 * @property {number} dealer
 * @property {string} scores
 * @property {string} opponent
 * @property {string[][]} deals The keys tapped, deal by deal.
 */

const KEY = "entry";
const STEPS_KEPT = 100;
/** @type {Draft} */
const EMPTY = {
  variant: "standard",
  target: 0,
  scoring: "plain",
  dealer: 1,
  scores: "",
  opponent: "",
  deals: [],
};

/** Oldest first. It is read anew each time, since another tab may have added to it. */
function steps() {
  const stored = readStored(KEY, /** @type {Draft[]} */ ([]));
  const whole = stored.filter(
    (step) => Array.isArray(step?.deals) && step.deals.every(Array.isArray),
  );
  return whole.length ? whole : [EMPTY];
}

/** @returns {Draft} */
export function draft() {
  return { ...EMPTY, ...steps().at(-1) };
}

/** @param {Partial<Draft>} changes */
export function change(changes) {
  writeStored(KEY, [...steps(), { ...draft(), ...changes }].slice(-STEPS_KEPT));
}

/**
 * @param {number} deal From 0.
 * @param {string[]} taps
 */
export function setTaps(deal, taps) {
  const { deals } = draft();
  const length = Math.max(deals.length, deal + 1);
  change({ deals: Array.from({ length }, (_, n) => (n === deal ? taps : (deals[n] ?? []))) });
}

export function canUndo() {
  return steps().length > 1;
}

export function undo() {
  writeStored(KEY, steps().slice(0, -1));
}

/**
 * Drops the taps that did not fit. If an earlier step is then reached again, it takes this one's
 * place; otherwise Undo goes back to before the change that spoilt them.
 * @param {number} deal
 * @param {number} accepted
 */
export function trim(deal, accepted) {
  const now = draft();
  const deals = now.deals.map((taps, n) => (n === deal ? taps.slice(0, accepted) : taps));
  const earlier = steps().slice(0, -1);
  const same = earlier.findLastIndex((step) => text(step) === text({ ...now, deals }));
  const isRecent = same >= 0 && earlier.length - same <= now.deals[deal].length - accepted;
  writeStored(KEY, isRecent ? earlier.slice(0, same + 1) : [...earlier, { ...now, deals }]);
}

/** @param {Draft} step */
function text(step) {
  return JSON.stringify({ ...step, deals: step.deals.map(String).filter(Boolean) });
}
