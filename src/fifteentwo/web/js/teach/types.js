// What the coach's routes send, as types only.

/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {"best" | "good" | "inaccuracy" | "mistake" | "blunder"} Grade */

/**
 * One legal choice. With three or four players `win` is null, and `loss` is in points.
 * @typedef {object} Option
 * @property {Card[]} cards Thrown or laid.
 * @property {Card[]} keep
 * @property {number} hand
 * @property {number} crib
 * @property {number} play
 * @property {number} pegs
 * @property {number} opponent_pegs
 * @property {number} points
 * @property {number | null} win
 * @property {number} loss
 * @property {Grade} grade
 * @property {boolean} as_good It is the best one's equal in practice.
 * @property {string[]} [reasons]
 * @property {{score: number, starters: Card[]}[]} [spread]
 */

/**
 * @typedef {object} Advice
 * @property {"discard" | "play"} kind
 * @property {number} seat
 * @property {Card[]} hand
 * @property {Card | null} starter
 * @property {Card[]} earlier The cards of this deal's earlier counts.
 * @property {Card[]} pile
 * @property {number} count
 * @property {number[]} scores The seat's own first.
 * @property {boolean} own_crib
 * @property {Card[]} best
 * @property {string[]} reasons
 * @property {{lead: "ahead" | "level" | "behind", stance: string, text: string}} board_advice
 * @property {Option[]} options Best first.
 * @property {string | null} position The query of the analysis page, for two players.
 */

/** @typedef {Advice & {deal: number, chosen: Card[], loss: number, grade: Grade}} Verdict */

export {};
