// What this browser stores before a deal, to check the shuffle against when the game is over.
import { readStored, writeStored } from "../core/storage.js";
import { randomHex } from "./secrets.js";

/** @typedef {import("./types.js").View} View */
/**
 * @typedef {object} ShuffleInputs
 * @property {string} commitment The server's hash, as this browser saw it before the deal.
 * @property {string} entropy The randomness that this browser then sent.
 * @property {boolean} [accepted] The server took it. It takes a seat's from one tab or device only.
 */

/**
 * Null if this browser made no first move in that game.
 * @param {string} table
 * @param {number} game
 * @returns {ShuffleInputs | null}
 */
export function storedInputs(table, game) {
  const key = `pledge.${table}.${game}`;
  return readStored(`${key}.accepted`, null) ?? readStored(key, null);
}

/**
 * Stores the server's hash, and only then draws this browser's randomness. The first pair stands,
 * and serves again for a rematch on the same cards.
 * @param {View} view
 * @returns {ShuffleInputs}
 */
export function prepareInputs({ table, game, fairness, same_cards }) {
  const earlier = storedInputs(table, game) ?? (same_cards ? storedInputs(table, game - 1) : null);
  const inputs = earlier ?? { commitment: fairness.commitment, entropy: randomHex(16) };
  writeStored(`pledge.${table}.${game}`, inputs);
  return inputs;
}

/**
 * Under a key of its own, which a slower tab that is still preparing cannot overwrite.
 * @param {View} view From before the move.
 * @param {ShuffleInputs} inputs
 */
export function markAccepted({ table, game, same_cards, practice }, inputs) {
  // These games have their cards fixed already, and the server said so before the deal.
  if (same_cards || practice) return;
  writeStored(`pledge.${table}.${game}.accepted`, { ...inputs, accepted: true });
}
