// SHA-256 (FIPS 180-4). Browsers withhold their own, `crypto.subtle`, over plain HTTP.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor),
);

/** @param {number} root */
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;

const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * The 32 bytes of the hash of a text in UTF-8.
 * @param {string} text
 */
export function sha256(text) {
  const message = pad(new TextEncoder().encode(text));
  let state = FIRST_STATE;
  for (let start = 0; start < message.byteLength; start += 64) {
    state = compress(state, schedule(message, start));
  }
  return state.flatMap((word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255));
}

/** @param {Uint8Array} bytes */
function pad(bytes) {
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(8 * bytes.length));
  return message;
}

/**
 * @param {DataView} message
 * @param {number} start
 */
function schedule(message, start) {
  const words = Array.from({ length: 16 }, (_, index) => message.getUint32(start + 4 * index));
  for (let index = 16; index < 64; index += 1) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const mixed =
      (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) +
      (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
    words.push((words[index - 16] + words[index - 7] + mixed) >>> 0);
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {number[]} words
 */
function compress(state, words) {
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, round) => {
    const chosen = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const first = h + chosen + ROUND_CONSTANTS[round] + word;
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    return [(first + second) >>> 0, a, b, c, (d + first) >>> 0, e, f, g];
  }, state);
  return state.map((word, index) => (word + mixed[index]) >>> 0);
}
