// What lies on the table, and how each event changes it. No rule is applied here.
import { inOrder } from "../widgets/card-names.js";

/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {import("../api/types.js").Seen} Seen */
/** @typedef {import("../api/types.js").TableEvent} TableEvent */

/**
 * Lists by seat are indexed with `seat - 1`.
 * @typedef {object} TableState
 * @property {boolean} open Discards stay face up, as in a review.
 * @property {number} deal 0 before the first.
 * @property {number | null} dealer
 * @property {{seat: number, card: Card}[]} cuts The cut for deal.
 * @property {Seen[][]} hands By seat.
 * @property {number[]} thrown The seats that have thrown to the crib.
 * @property {Card[][]} played By seat: the cards of this deal's earlier counts, and in the show
 *   any that were never laid.
 * @property {{seat: number, card: Card}[]} pile
 * @property {number} count
 * @property {number[]} gone The seats that have said go in this count.
 * @property {Seen[]} crib
 * @property {Card | null} starter
 * @property {{seat: number, crib: boolean, cards: Card[], points?: number | null} | null} shown
 * @property {[number, number][]} pegs By side.
 */

/**
 * @param {number} players
 * @param {{open?: boolean}} [options]
 * @returns {TableState}
 */
export function emptyState(players, { open = false } = {}) {
  const bySeat = () => Array.from({ length: players }, () => []);
  return {
    open,
    deal: 0,
    dealer: null,
    cuts: [],
    hands: bySeat(),
    thrown: [],
    played: bySeat(),
    pile: [],
    count: 0,
    gone: [],
    crib: [],
    starter: null,
    shown: null,
    pegs: [],
  };
}

/**
 * @param {TableState} state
 * @param {TableEvent} event
 * @returns {TableState}
 */
export function advance(state, event) {
  return { ...state, ...changes(state, event), pegs: event.pegs, count: event.count };
}

/**
 * @param {TableState} state
 * @param {TableEvent} event
 * @returns {Partial<TableState>}
 */
function changes(state, event) {
  const cleared = emptyState(state.hands.length, state);
  switch (event.kind) {
    case "game":
      return { ...cleared, dealer: event.dealer };
    case "cut":
      return {
        cuts: event.seats.map((seat, n) => ({ seat, card: event.cards[n] })),
        dealer: event.dealer,
      };
    case "dealt": {
      const { deal, dealer, hands, crib } = event;
      return { ...cleared, deal, dealer, crib, hands: hands.map(inOrder) };
    }
    case "discarded":
      return {
        hands: taken(state.hands, event.seat, event.cards),
        thrown: [...state.thrown, event.seat],
        crib: [...state.crib, ...event.cards.map((card) => (state.open ? card : null))],
      };
    case "starter":
      return { starter: event.card };
    case "laid":
      return {
        hands: taken(state.hands, event.seat, [event.card]),
        pile: [...state.pile, { seat: event.seat, card: event.card }],
      };
    case "go":
      return { gone: [...state.gone, event.seat] };
    case "count_ended":
      return { pile: [], gone: [], played: state.played.map((cards, n) => laid(state, n, cards)) };
    case "shown":
      return { ...putDown(state, event), shown: { ...event, cards: inOrder(event.cards) } };
    case "claimed":
      return { shown: state.shown && { ...state.shown, points: event.actual } };
    default:
      return {};
  }
}

/**
 * Cards that were never laid join the played ones, as soon as their faces are known.
 * @param {TableState} state
 * @param {{seat: number, crib: boolean, cards: Card[]}} shown
 */
function putDown({ hands, played }, { seat, crib, cards }) {
  const known = hands.map((hand, n) =>
    n === seat - 1 && !crib
      ? cards.filter((card) => !played[n].includes(card))
      : hand.flatMap((card) => card ?? []),
  );
  return {
    hands: hands.map((hand, n) => (known[n].length ? [] : hand)),
    played: played.map((earlier, n) => [...earlier, ...known[n]]),
  };
}

/**
 * @param {TableState} state
 * @param {number} index A seat less one.
 * @param {Card[]} earlier
 */
function laid(state, index, earlier) {
  const own = state.pile.filter(({ seat }) => seat === index + 1);
  return [...earlier, ...own.map(({ card }) => card)];
}

/**
 * The hands after a seat has thrown or laid some cards, which it may have held face down.
 * @param {Seen[][]} hands
 * @param {number} seat
 * @param {Seen[]} cards
 */
function taken(hands, seat, cards) {
  const hand = [...hands[seat - 1]];
  for (const card of cards) hand.splice(hand.indexOf(card), 1);
  return hands.with(seat - 1, hand);
}
