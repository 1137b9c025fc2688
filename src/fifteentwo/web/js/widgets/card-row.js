// A row of cards, which shrink when there is no room, with the starter set apart.
import { fill, h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { markCards, playingCard } from "./card.js";
import { actAsButton, arrowKeys } from "./keys.js";

/** @typedef {import("../api/types.js").Card} Card */

export class CardRow {
  #onTap;

  /**
   * @param {object} [options]
   * @param {string} [options.label] Names the row for screen readers.
   * @param {(card: Card) => void} [options.onTap] Makes each card a toggle button.
   */
  constructor({ label, onTap } = {}) {
    this.#onTap = onTap;
    this.element = h("div", { class: "card-row", role: "group", "aria-label": label });
    arrowKeys(this.element, ".card[role=button]");
  }

  /**
   * @param {import("../api/types.js").Seen[]} cards
   * @param {Card | null} [starter]
   */
  show(cards, starter) {
    const slots = cards.map((card) => h("span", { class: "slot" }, this.#card(card)));
    fill(
      this.element,
      h("div", { class: "fan" }, slots),
      starter && h("div", { class: "apart" }, this.#card(starter), h("small", null, t("Starter"))),
    );
    return this;
  }

  /**
   * Changes the looks without redrawing, so the keyboard's focus stays.
   * @param {import("./card.js").Marks} marks
   */
  mark(marks) {
    markCards(this.element, marks);
    return this;
  }

  /** @param {import("../api/types.js").Seen} card */
  #card(card) {
    const element = playingCard(card);
    const onTap = this.#onTap;
    if (!card || !onTap) return element;
    actAsButton(element, () => onTap(card));
    return update(element, { role: "button", tabindex: 0, "aria-pressed": false });
  }
}
