// One playing card. Its width is the CSS variable --card.
import { fill, h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { cardArt } from "./card-art.js";
import { cardName, shortName } from "./card-names.js";

/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {import("../api/types.js").Seen} Seen */
/**
 * Which cards look special. A list that is left out is empty.
 * @typedef {object} Marks
 * @property {Card[]} [lit] Part of the combination being counted.
 * @property {Card[]} [dim] Out of it, or thrown away.
 * @property {Card[]} [selected]
 * @property {Card[]} [advised] Marked by the teacher.
 */

addEventListener("settingschange", () => {
  for (const card of document.querySelectorAll(".card")) {
    fill(card, cardArt(card.getAttribute("data-card")));
  }
});

/** @param {Seen} card Null lies face down. */
export function playingCard(card) {
  return turnCard(h("span", { class: "card", role: "img" }), card);
}

/**
 * Makes a card's element show another face, or its back.
 * @param {HTMLElement} element
 * @param {Seen} card
 */
export function turnCard(element, card) {
  return update(fill(element, cardArt(card)), {
    "data-card": card,
    "data-suit": card?.[1],
    "aria-label": card ? cardName(card) : t("a card face down"),
  });
}

/**
 * Marks every card inside an element, and clears all other marks.
 * @param {Element} within
 * @param {Marks} marks
 */
export function markCards(within, marks) {
  for (const element of within.querySelectorAll(".card")) {
    const card = element.getAttribute("data-card") ?? "";
    for (const mark of /** @type {const} */ (["lit", "dim", "selected", "advised"])) {
      element.classList.toggle(mark, marks[mark]?.includes(card) ?? false);
    }
    if (element.hasAttribute("aria-pressed")) {
      element.setAttribute("aria-pressed", `${element.classList.contains("selected")}`);
    }
  }
}

/**
 * Cards within a line of text or a table of figures.
 * @param {Card[]} cards
 */
export function cardChips(cards) {
  /** @param {Card} card */
  const chip = (card) =>
    h(
      "span",
      { class: "card-chip", role: "img", "data-suit": card[1], "aria-label": cardName(card) },
      shortName(card),
    );
  return h("span", { class: "card-chips" }, cards.map(chip));
}
