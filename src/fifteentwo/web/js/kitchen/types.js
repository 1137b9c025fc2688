// What the browser keeps of a match with real cards, and what the server makes of it.
// Seats and sides count from 1.

/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {{cards: Card[], starter: Card, crib: boolean}} FiveCards */
/**
 * @typedef {{kind: "peg", side: number, points: number}
 *   | {kind: "count", side: number} & FiveCards
 *   | {kind: "deal"}} Tap
 */

/**
 * @typedef {object} Setup
 * @property {number} players
 * @property {121 | 61} target
 * @property {number | null} match_to Null keeps a running score.
 * @property {import("../api/types.js").MatchScoring} match_scoring
 */

/**
 * @typedef {object} Game
 * @property {number} dealer Who dealt first.
 * @property {number[] | null} games The match score before it; null at the very start.
 * @property {Tap[]} taps
 */

/**
 * Stored in browsers for good: a new shape needs a new version, and a way up from this one.
 * @typedef {object} Notes
 * @property {1} version
 * @property {string[]} names By seat; empty where none was given.
 * @property {Setup} setup
 * @property {Game[]} games
 */

/**
 * @typedef {object} Tally
 * @property {number[]} sides By seat.
 * @property {[number, number][]} pegs
 * @property {number[]} skunk_lines
 * @property {number} dealer
 * @property {number[]} pegged By tap, up to the one that won.
 * @property {number | null} winner
 * @property {number[]} skunks
 * @property {number[]} games
 * @property {number | null} match_winner
 * @property {Omit<Game, "taps"> | null} next_game
 */

/** @typedef {{game: number, taps: Tap[], tally: Tally}} Answer The server's last word. */

export {};
