// Checks a finished game against the hash that this browser kept from before the deal.
import { commitmentOf, shuffledDeck } from "./shuffle.js";

/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {import("../api/types.js").View} View */
/** @typedef {{hands: Card[][], crib: Card[], starter: Card}} Deal */
/**
 * "consistent" is all that can be said when this browser had no part in the shuffle.
 * @typedef {{outcome: "fair" | "consistent", cards: number}
 *   | {outcome: "wrong-seed" | "wrong-entropy"}
 *   | {outcome: "wrong-card", card: Card}} Verdict
 */

/**
 * @param {View} view Of a finished game.
 * @param {TableEvent[]} events As this page was told them.
 * @param {import("../api/shuffle-inputs.js").ShuffleInputs | null} inputs
 * @returns {Verdict}
 */
export function checkDeal(view, events, inputs) {
  const seed = view.fairness.seed ?? "";
  const entropy = view.fairness.entropy ?? [];
  if (commitmentOf(seed) !== (inputs ?? view.fairness).commitment) return { outcome: "wrong-seed" };

  const isOwn = inputs !== null && entropy.includes(inputs.entropy);
  // Whoever could add to the shuffle after the players had would be able to choose the cards.
  const isPadded =
    entropy.length !== view.seats.length || view.seats.some((s) => s.level && entropy[s.seat - 1]);
  if (isPadded || (inputs?.accepted && !isOwn)) return { outcome: "wrong-entropy" };

  let cards = 0;
  const shuffle = (/** @type {string} */ label) => shuffledDeck(seed, entropy, label);
  for (const [seen, due] of cardsSeen(notTakenBack(events), shuffle)) {
    const card = seen.find((card) => card && !due.includes(card));
    if (card) return { outcome: "wrong-card", card };
    cards += seen.filter(Boolean).length;
  }
  return { outcome: isOwn ? "fair" : "consistent", cards };
}

/** @param {TableEvent[]} events */
function notTakenBack(events) {
  return events.filter(
    ({ n }) => !events.some((later) => later.kind === "taken_back" && later.to < n && n < later.n),
  );
}

/**
 * Each group of cards that was seen, with the cards that it must have come from.
 * @param {TableEvent[]} events
 * @param {(label: string) => Card[]} shuffle
 * @returns {Generator<[import("../api/types.js").Seen[], Card[]]>}
 */
function* cardsSeen(events, shuffle) {
  // Counted here, so that the server cannot skip a shuffle that it dislikes.
  let [cuts, deals] = [0, 0];
  /** @type {Deal} */
  let deal = { hands: [], crib: [], starter: "" };
  for (const event of events) {
    if (event.kind === "cut") {
      const deck = shuffle(`cut ${++cuts}`);
      for (const [n, card] of event.cards.entries()) yield [[card], [deck[n]]];
    } else if (event.kind === "dealt") {
      deal = dealFrom(shuffle(`deal ${++deals}`), event);
      for (const [n, hand] of event.hands.entries()) yield [hand, deal.hands[n]];
    } else if (event.kind === "starter") {
      yield [[event.card], [deal.starter]];
    } else if (event.kind === "laid") {
      yield [[event.card], deal.hands[event.seat - 1]];
    } else if (event.kind === "shown") {
      const held = event.crib ? [...deal.hands.flat(), ...deal.crib] : deal.hands[event.seat - 1];
      yield [event.cards, held];
    }
  }
}

/**
 * One card at a time from the dealer's left, then the crib's if any, then the starter.
 * @param {Card[]} deck
 * @param {TableEvent & {kind: "dealt"}} event
 * @returns {Deal}
 */
function dealFrom(deck, { dealer, hands, crib }) {
  const dealt = deck.slice(0, hands.flat().length);
  const rest = deck.slice(dealt.length);
  return {
    hands: hands.map((_, seat) => dealt.filter((_, n) => (dealer + n) % hands.length === seat)),
    crib: rest.slice(0, crib.length),
    starter: rest[crib.length],
  };
}
