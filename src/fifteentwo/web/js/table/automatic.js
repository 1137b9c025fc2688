// The steps that the settings take for the player, because they hold no choice.
import { topLayer } from "../core/notices.js";
import { pause, unlessSkipped } from "../core/pace.js";
import { settings } from "../core/settings.js";
import { isVoiceOfferDue } from "./voice-offer.js";

/** @typedef {import("../api/types.js").Action} Action */

const FORCED_MOVE_MS = 500;
const READING_MS = 2200;
const READING_MS_A_LETTER = 45;
/** At any pace, a counted hand is seen for this long. */
const GLANCE_MS = 900;

/**
 * The move to make for the reader, if they have no choice and have asked for that.
 * @param {import("../api/types.js").View} view
 * @returns {Action | null}
 */
export function forcedMove({ actions: [first], forced }) {
  if (!settings.autoPlay) return null;
  return first?.kind === "cut" && !isVoiceOfferDue() ? first : (forced ?? null);
}

/** @param {AbortSignal} cancel Resolves once a forced move has been seen coming, or on this. */
export async function beforeForcedMove(cancel) {
  await pause(FORCED_MOVE_MS, cancel);
  await whileLookingAway(cancel);
}

/**
 * Resolves once a count has been in sight for long enough to read.
 * @param {string} notes The explanations under it.
 * @param {AbortSignal} cancel
 */
export async function afterReading(notes, cancel) {
  const reading = pause(READING_MS + READING_MS_A_LETTER * notes.length, cancel);
  await Promise.all([reading, glance(cancel)]);
  await whileLookingAway(cancel);
}

/** @param {AbortSignal} cancel */
function glance(cancel) {
  return unlessSkipped(new Promise((resolve) => setTimeout(resolve, GLANCE_MS)), cancel);
}

/** @param {AbortSignal} cancel Nothing goes on behind a sheet, or in a tab out of sight. */
async function whileLookingAway(cancel) {
  while ((topLayer() || document.hidden) && !cancel.aborted) await glance(cancel);
}
