// What can be played, kept in the browser so that a board can be set out with no server.
import { request } from "../api/request.js";
import { language } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";

/** @typedef {import("../api/types.js").BoardVariant} BoardVariant */
/** @typedef {{language: string, variants: BoardVariant[]}} KeptChoices */

const KEY = "kitchen-choices";

/**
 * Gives the kept choices at once, and renews them for the next time.
 * @param {AbortSignal} signal
 * @returns {Promise<BoardVariant[]>}
 */
export async function boardChoices(signal) {
  const kept = readStored(KEY, /** @type {KeptChoices | null} */ (null));
  const renewed = request("/api/kitchen/choices", { signal, background: true }).then(
    ({ variants }) => {
      writeStored(KEY, { language, variants });
      return variants;
    },
  );
  if (!kept?.variants?.length) return renewed;
  // Names in another language are better than no board.
  const latest = renewed.catch(() => kept.variants);
  return kept.language === language ? kept.variants : latest;
}
