// What the routes under /api/school send, as types only.

/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {"count" | "discard" | "play"} Drill */

/** @typedef {{name: string, title: string, summary: string}} Heading */
/** @typedef {{title: string, html: string}} Section */
/** @typedef {Heading & {sections: Section[]}} Text */
/** @typedef {Text & {practice: {drill: Drill, position: string}[], next: Heading | null}} Lesson */
/** @typedef {{lessons: Heading[], guides: Heading[], done: string[]}} Course */

/** @typedef {{cards: Card[], starter: Card, crib: boolean}} Hand */
/** @typedef {Hand & {points: number, calls: import("../api/types.js").Call[], notes: string[]}} Counted */
/**
 * @typedef {({kind: "show"} & Counted)
 *   | {kind: "play", cards: Card[], counts: number[], points: number[]}
 *   | {kind: "discard", keep: Card[], thrown: Card[], own_crib: boolean}} Example
 */

/**
 * A choice to make. Scores are the learner's first.
 * @typedef {object} Decision
 * @property {Card[]} hand
 * @property {number} pick How many cards to choose.
 * @property {Record<Card, string>} unplayable
 * @property {boolean} own_crib
 * @property {[number, number]} scores
 * @property {number} target
 * @property {Card | null} starter
 * @property {Card[]} discards
 * @property {{own: boolean, card: Card}[]} plays
 * @property {Card[]} pile
 * @property {number} count
 * @property {number} opponent_holds
 * @property {boolean} opponent_gone
 */
/**
 * `again` marks a mistake that has come back, with the game in which it was made, if any.
 * @typedef {{position: string, again?: {table: string | null, game: number | null}}} Set
 */
/** @typedef {Set & {drill: "count"} & Hand} CountExercise */
/** @typedef {Set & {drill: "discard" | "play"} & Decision} ChoiceExercise */
/** @typedef {CountExercise | ChoiceExercise} Exercise */

/** @typedef {{name: string, cards: Card[], points: number}} Item */
/** @typedef {{found: Item[], total: number, remark: string | null}} Count */
/** @typedef {{right: boolean, comes_back: boolean, learnt: boolean}} Mark */
/** @typedef {(mark: Mark, headline: string, explanation: HTMLElement) => void} OnMarked */
/** @typedef {Record<Drill, {tried: number, solved: number, due: number}>} Results */

/** @typedef {{text: string, cards: Card[], take_back: boolean}} Remark */
/**
 * @typedef {object} GuidedDeal
 * @property {import("../api/types.js").View} view With every event so far.
 * @property {Record<number, Remark[]>} remarks By event number.
 * @property {Remark} prompt
 */

/**
 * @typedef {object} PastGame
 * @property {string} table
 * @property {number} game
 * @property {string} finished An ISO 8601 time.
 * @property {number} players
 * @property {string[]} against
 * @property {number[]} scores The player's own first.
 * @property {boolean} won
 * @property {number} skunk
 * @property {boolean} resigned
 * @property {boolean} practice
 * @property {boolean} same_cards
 * @property {number} errors
 * @property {number | null} cost The chance of winning given up, in a whole game for two.
 */
/** @typedef {{kind: "lesson" | "drill" | "game", subject: string, name: string | null, why: string}} Step */
/** @typedef {{part: string, mean: number | null, deals: number, published: number}} Mean */
/**
 * @typedef {object} Progress
 * @property {number} games
 * @property {number} wins
 * @property {number} skunks_given
 * @property {number} skunks_taken
 * @property {Mean[]} means
 * @property {number} waiting Games that the coach has not gone through yet.
 * @property {PastGame[]} history Oldest first.
 * @property {Step[]} next
 */

export {};
