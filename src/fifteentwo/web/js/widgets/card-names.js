// What a card is called in the reader's language.
import { context, language, t } from "../core/i18n.js";

/** @typedef {import("../api/types.js").Card} Card */

export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];

/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, string | undefined>} */
const INDICES = { T: "10", ...(language === "pt" && { J: "V", Q: "D", K: "R" }) };

/**
 * The index in the card's corner.
 * @param {string} rank
 */
export function rankIndex(rank) {
  return INDICES[rank] ?? rank;
}

/**
 * "10♥"
 * @param {Card} card
 */
export function shortName(card) {
  return `${rankIndex(card[0])}${SYMBOLS[card[1]]}`;
}

/** @param {string} suit */
export function suitName(suit) {
  return [t("clubs"), t("diamonds"), t("hearts"), t("spades")][SUITS.indexOf(suit)];
}

/**
 * "10 of hearts"
 * @param {Card} card
 */
export function cardName(card) {
  /** @type {Record<string, string | undefined>} */
  const words = {
    A: context("rank", "ace"),
    J: context("rank", "jack"),
    Q: context("rank", "queen"),
    K: context("rank", "king"),
  };
  const rank = words[card[0]] ?? rankIndex(card[0]);
  return t("{rank} of {suit}", { rank, suit: suitName(card[1]) });
}

/**
 * A copy in the order in which a hand is held.
 * @template {Card | null} Held
 * @param {Held[]} cards
 */
export function inOrder(cards) {
  /** @param {Held} card */
  const order = (card) => (card ? 4 * RANKS.indexOf(card[0]) + SUITS.indexOf(card[1]) : -1);
  return cards.toSorted((a, b) => order(a) - order(b));
}
