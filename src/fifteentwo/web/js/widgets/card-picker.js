// All 52 cards, to choose from by tapping.
import { h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { suitArt } from "./card-art.js";
import { cardName, RANKS, rankIndex, SUITS, suitName } from "./card-names.js";
import { arrowKeys } from "./keys.js";

/** @typedef {import("../api/types.js").Card} Card */

export class CardPicker {
  /** @type {Map<Card, HTMLButtonElement>} */
  #keys = new Map();

  /**
   * The caller keeps the list of chosen cards, and shows it with `mark`.
   * @param {{onTap: (card: Card) => void, label?: string}} options
   */
  constructor({ onTap, label = t("Choose cards") }) {
    const suits = SUITS.map((suit) => {
      const keys = RANKS.map((rank) => this.#key(rank + suit, onTap));
      const group = h("div", { role: "group", "aria-label": suitName(suit) }, keys);
      arrowKeys(group, "button");
      return group;
    });
    this.element = h("div", { class: "card-picker", role: "group", "aria-label": label }, suits);
  }

  /** @param {{selected?: Card[], disabled?: Card[]}} marks Disabled cards take no taps. */
  mark({ selected = [], disabled = [] }) {
    for (const [card, key] of this.#keys) {
      update(key, {
        "aria-pressed": selected.includes(card),
        "aria-disabled": disabled.includes(card),
      });
    }
    return this;
  }

  /**
   * @param {Card} card
   * @param {(card: Card) => void} onTap
   */
  #key(card, onTap) {
    const key = h(
      "button",
      {
        type: "button",
        "data-card": card,
        "data-suit": card[1],
        "aria-label": cardName(card),
        "aria-pressed": false,
        // One stop for Tab in each suit; the arrow keys do the rest.
        tabindex: card[0] === RANKS[0] ? 0 : -1,
      },
      rankIndex(card[0]),
      suitArt(card[1]),
    );
    key.addEventListener("click", () => key.ariaDisabled !== "true" && onTap(card));
    this.#keys.set(card, key);
    return key;
  }
}
