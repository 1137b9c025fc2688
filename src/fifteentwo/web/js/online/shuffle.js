// The checkable shuffle of docs/fairness.md, worked out again here: a check that asked the server
// would prove nothing.
import { sha256 } from "./sha256.js";

const DECK = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** @param {string} seed */
export function commitmentOf(seed) {
  return sha256(seed)
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

/**
 * @param {string} seed
 * @param {string[]} entropy by seat
 * @param {string} label such as "cut 1" or "deal 3"
 */
export function shuffledDeck(seed, entropy, label) {
  const bytes = randomBytes(`${seed}:${entropy.join(",")}:${label}`);
  const deck = [...DECK];
  for (let last = deck.length - 1; last > 0; last -= 1) {
    const other = below(last + 1, bytes);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck;
}

/**
 * @param {string} key
 * @returns {Generator<number, never>}
 */
function* randomBytes(key) {
  for (let block = 0; ; block += 1) yield* sha256(`${key}:${block}`);
}

/**
 * Passes over the bytes that would favour the low numbers.
 * @param {number} limit
 * @param {Generator<number, never>} bytes
 */
function below(limit, bytes) {
  for (;;) {
    const byte = bytes.next().value;
    if (byte < 256 - (256 % limit)) return byte % limit;
  }
}
