// The wire format, as types only. Seats and sides count from 1, so an array "by seat" or
// "by side" is indexed with `seat - 1`. Every sentence arrives in the reader's language.

/** @typedef {string} Card Rank `A23456789TJQK` and suit `CDHS`, such as "5H". */
/** @typedef {Card | null} Seen A card, or null for one that this reader may not see. */
/** @typedef {"beginner" | "casual" | "club" | "expert" | "master"} Level */
/** @typedef {"auto" | "own" | "muggins"} Counting */
/** @typedef {"skunks" | "plain" | "tournament"} MatchScoring "plain" ignores skunks. */

/**
 * What a new table is opened with.
 * @typedef {object} NewTable
 * @property {string} [name] Left out or empty, the person is called "Player 1".
 * @property {("human" | Level)[]} seats Two to four, clockwise; the caller takes the first human.
 * @property {121 | 61} [target]
 * @property {Counting} [counting]
 * @property {number} [match_to] The games that win the match; 1, the default, is a single game.
 * @property {MatchScoring} [match_scoring]
 * @property {boolean} [teach] Allows Teach me between people. One person alone always has it.
 */

/**
 * A move. Send one of `view.actions` as it stands; discarded cards may come in any order.
 * A person's first move in a game is "cut", or "ready" when the dealer is already known.
 * @typedef {{kind: "cut" | "ready", entropy?: string}
 *   | {kind: "discard", cards: Card[]}
 *   | {kind: "play", card: Card}
 *   | {kind: "claim", points: number}
 *   | {kind: "muggins", call: boolean}} Action
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {number} side
 * @property {string | null} name Null while the seat is free.
 * @property {Level | null} level Null for a person.
 * @property {boolean} stand_in A computer is playing for this person until they return.
 * @property {number} held The number of cards in hand.
 */

/**
 * @typedef {object} Options
 * @property {number} players
 * @property {number} target
 * @property {number[]} skunk_lines A loser below the first is skunked, below the second doubly.
 * @property {Counting} counting
 * @property {boolean} teach
 */

/**
 * @typedef {object} Match
 * @property {number} to
 * @property {MatchScoring} scoring
 * @property {number[]} games Games won, by side, including this game once it is over.
 * @property {number | null} winner Null while the match goes on.
 */

/**
 * @typedef {object} Result
 * @property {number[]} skunks By side: 0, 1 for a skunk, 2 for a double skunk.
 * @property {number | null} resigned The seat that resigned.
 * @property {{play: number, hand: number, crib: number, muggins?: number}[]} points By side.
 */

/**
 * The checkable shuffle; docs/fairness.md has the method.
 * @typedef {object} Fairness
 * @property {string} commitment The SHA-256 of the server's seed, in hex.
 * @property {string | null} seed Null until the game is over.
 * @property {string[] | null} entropy What each seat added, by seat; null until the game is over.
 */

/**
 * The table as it stands now, for one reader. The events may still be playing on screen.
 * @typedef {object} View
 * @property {string} table
 * @property {number} version Grows with every change to the table.
 * @property {number} game Games at one table count from 1.
 * @property {number | null} seat Null for a spectator.
 * @property {Seat[]} seats
 * @property {Options} options
 * @property {"seating" | "cut" | "discard" | "play" | "claim" | "muggins" | "over"} phase
 * @property {number[]} waiting_for Seats.
 * @property {string} status One sentence: what to do now, or whom the table waits for.
 * @property {number} deal
 * @property {number | null} dealer
 * @property {Card[]} hand
 * @property {Card[]} discards
 * @property {Card | null} starter
 * @property {{seat: number, card: Card}[]} plays Every card laid in this deal.
 * @property {Card[]} pile The cards of the current count.
 * @property {number} count
 * @property {number[]} scores By side.
 * @property {[number, number][]} pegs By side: the holes of the back peg and the front peg.
 * @property {number | null} winner A side.
 * @property {Result | null} result
 * @property {Match} match
 * @property {Action[]} actions
 * @property {Record<Card, string>} unplayable Why each such card in hand cannot be laid.
 * @property {boolean} can_take_back
 * @property {boolean} practice A move was taken back in this game.
 * @property {boolean} same_cards This game repeats the cards of the last, with the seats swapped.
 * @property {{seats: number[], same_cards: boolean}} rematch Who has asked for the next game.
 * @property {Fairness} fairness
 * @property {number} last_event The number of the newest event.
 * @property {TableEvent[]} events Those of this game after the number that was asked for.
 */

/**
 * One step of counting aloud, such as "fifteen four".
 * @typedef {object} Call
 * @property {string} text
 * @property {Card[]} cards The cards to light up.
 * @property {number} total The points counted so far in this event.
 */

/**
 * What every event carries. Scores, pegs and count are as they stand after it; only "pegged",
 * "game" and "taken_back" move pegs.
 * @typedef {object} Told
 * @property {number} n Events count from 1 and run on through all the games at a table.
 * @property {string} text For the log and the screen reader; empty if there is nothing to say.
 * @property {Call[]} calls
 * @property {string[]} notes Near misses and other explanations.
 * @property {number[]} scores
 * @property {[number, number][]} pegs
 * @property {number} count
 */

/**
 * What happens in the game. "game" comes first and clears the table. A "cut" with no dealer is
 * a tie, after which only the tied seats cut.
 * With own counting, "shown" has null points and no calls, and "claimed" does the counting.
 * "taken_back" voids every game event numbered above `to`.
 * @typedef {{kind: "game", game: number, dealer: number | null}
 *   | {kind: "cut", seats: number[], cards: Card[], dealer: number | null}
 *   | {kind: "dealt", deal: number, dealer: number, hands: Seen[][], crib: Seen[]}
 *   | {kind: "discarded", seat: number, cards: Seen[]}
 *   | {kind: "starter", card: Card}
 *   | {kind: "laid", seat: number, card: Card}
 *   | {kind: "go", seat: number}
 *   | {kind: "count_ended"}
 *   | {kind: "shown", seat: number, crib: boolean, cards: Card[], starter: Card,
 *      points: number | null}
 *   | {kind: "claimed", seat: number, claimed: number, actual: number}
 *   | {kind: "muggins_passed", seat: number}
 *   | {kind: "pegged", seat: number, side: number, points: number,
 *      source: "heels" | "play" | "go" | "hand" | "crib" | "muggins"}
 *   | {kind: "ended", winner: number, skunks: number[], resigned: number | null}
 *   | {kind: "taken_back", seat: number, to: number}} GameFact
 */

/**
 * What happens among the people. None of it changes the cards.
 * @typedef {{kind: "joined" | "left" | "ready" | "stood_in" | "returned", seat: number}
 *   | {kind: "said", seat: number, phrase: string, words: string}
 *   | {kind: "rematch", seat: number, same_cards: boolean}} SocialFact
 */

/** @typedef {Told & (GameFact | SocialFact)} TableEvent */

/**
 * @typedef {object} Presence
 * @property {number[]} connected The seats of the people who have the table open.
 * @property {number[]} gone Seats away for so long that a computer may stand in.
 * @property {number} spectators
 * @property {boolean} warming The engine is still compiling, as on the very first start.
 */

/**
 * An unfinished game or match of this browser's profile.
 * @typedef {object} OpenTable
 * @property {string} table
 * @property {number} seat
 * @property {Seat[]} seats
 * @property {View["phase"]} phase
 * @property {number[]} scores
 * @property {boolean} your_turn
 * @property {string} status
 * @property {string} updated An ISO 8601 time.
 */

/**
 * What the front page and the table may offer.
 * @typedef {object} Choices
 * @property {{level: Level, name: string, description: string}[]} levels Weakest first.
 * @property {{phrase: string, words: string}[]} phrases
 * @property {number} name_length
 * @property {string | null} home_address This server on the home network, if it is open to it.
 */

/**
 * The body of every refusal.
 * @typedef {object} Refusal
 * @property {string} code
 * @property {string} detail A sentence for the reader.
 * @property {number} [line] Where a game record went wrong.
 */

export {};
