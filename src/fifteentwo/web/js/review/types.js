// A review as the server sends it, as types only.

/** @typedef {import("../teach/types.js").Grade} Grade */

/**
 * One moment of the game. `chance` and `lead` are the reader's side's.
 * @typedef {object} Step
 * @property {number} deal
 * @property {"deal" | "discard" | "starter" | "play" | "show" | "end"} kind
 * @property {string[][]} hands By seat, when the cards are dealt.
 * @property {string} text
 * @property {string} aside Whom the reasons speak to, when that is not the reader.
 * @property {string[]} story
 * @property {number[]} scores
 * @property {number} lead
 * @property {number | null} chance
 * @property {import("../teach/types.js").Verdict | null} verdict
 * @property {import("../api/types.js").TableEvent[]} events
 */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {number} deals Points that the deals gave, above the average.
 * @property {number} starters
 * @property {number} loss
 * @property {Record<Grade, number>} grades
 */

/**
 * @typedef {object} Deal
 * @property {number} number
 * @property {number} dealer
 * @property {{play: number, hand: number, crib: number, muggins: number}[]} points By side.
 * @property {string} summary
 */

/**
 * @typedef {object} Review
 * @property {number} seat The reader's.
 * @property {number | null} [own_seat] Where the caller sat, in a game played on this server.
 * @property {number} side
 * @property {{seat: number, side: number, name: string}[]} seats
 * @property {{target: number, skunk_lines: number[]}} options
 * @property {"chance" | "points"} unit
 * @property {string} result
 * @property {string[]} summary
 * @property {string} chart Its title.
 * @property {{label: string, chance: number, is_change: boolean}[]} breakdown Empty past two players.
 * @property {Side[]} sides
 * @property {number[]} costliest Places among the steps.
 * @property {Deal[]} deals
 * @property {Step[]} steps
 * @property {string} record
 */

export {};
