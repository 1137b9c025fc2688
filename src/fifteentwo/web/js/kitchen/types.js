// What the browser stores of a match with real cards.
// Seats and sides count from 1.

/** @typedef {import("../api/types.js").Tap} Tap */
/** @typedef {import("../api/types.js").Tally} Tally */

/**
 * @typedef {object} Setup
 * @property {string} [variant] The standard game if left out.
 * @property {number} players
 * @property {number | null} [teams] With six players.
 * @property {number} target
 * @property {number | null} match_to Null keeps a running score.
 * @property {import("../api/types.js").MatchScoring} match_scoring
 */

/**
 * @typedef {object} Game
 * @property {number} dealer Who dealt first.
 * @property {number} [captain] In a variant that has one.
 * @property {number[] | null} games The match score before it; null at the very start.
 * @property {Tap[]} taps
 */

/**
 * Stored in browsers for good: a new shape needs a new version, and a migration from this one.
 * @typedef {object} StoredMatch
 * @property {1} version
 * @property {string[]} names By seat; empty where none was given.
 * @property {Setup} setup
 * @property {Game[]} games
 * @property {import("../api/tournaments.js").BoardPairing} [pairing] Its game at a club night.
 * @property {number[]} [edits] The ids of the last few seconds' edits, from every tab.
 */

/** @typedef {{game: number, taps: Tap[], tally: Tally}} CachedTally The scorekeeper's last reply, and what it was about. */

export {};
