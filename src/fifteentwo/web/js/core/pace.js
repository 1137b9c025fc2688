// How long things take, at the pace that the player chose.
import { prefersReducedMotion } from "./dom.js";
import { settings } from "./settings.js";

const PACE_FACTOR = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };

/**
 * Waits, unless or until the signal says to skip.
 * @param {number} ms At the normal pace.
 * @param {AbortSignal} [skip]
 * @returns {Promise<unknown>}
 */
export function pause(ms, skip) {
  const length = ms * PACE_FACTOR[settings.pace];
  if (!length) return Promise.resolve();
  return unlessSkipped(new Promise((resolve) => setTimeout(resolve, length)), skip);
}

/**
 * @param {Promise<unknown>} waiting
 * @param {AbortSignal} [skip]
 * @returns {Promise<unknown>}
 */
export function unlessSkipped(waiting, skip) {
  if (skip?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    skip?.addEventListener("abort", resolve, { once: true });
    waiting.then(resolve).finally(() => skip?.removeEventListener("abort", resolve));
  });
}

/**
 * The length of an animation; 0 when nothing should move.
 * @param {number} ms At the normal pace.
 */
export function motion(ms) {
  const factor = PACE_FACTOR[settings.pace];
  return prefersReducedMotion() || !factor ? 0 : ms * Math.min(Math.max(factor, 0.7), 1.2);
}
