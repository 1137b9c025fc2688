// The middle of the table: the deck and starter, the pile or the hand on show, and the crib.
import { fill, h, update } from "../core/dom.js";
import { context, t } from "../core/i18n.js";
import { playingCard } from "../widgets/card.js";
import { seatName, whose, whoseLabel } from "./names.js";

/** @typedef {import("./names.js").Seating} Seating */
/** @typedef {import("./state.js").TableState} TableState */
/** @typedef {import("./card-mover.js").Spot} Spot */

const UNCUT_CARDS = 13;

export class Middle {
  deck = update(playingCard(null), { class: "card deck", "aria-hidden": true });
  #starter = h("div", { class: "starter" });
  #starterLabel = h("small", null, t("Starter"));
  #heading = h("span");
  #figure = h("strong");
  #tally = h("p", { class: "tally" }, this.#heading, this.#figure);
  pile = h("div", { class: "fan pile" });
  #crib = h("div", { class: "fan crib", role: "group" });
  #cribLabel = h("small");
  #cribCorner = h("div", null, this.#crib, this.#cribLabel);
  element = h(
    "div",
    { class: "table-middle" },
    h(
      "div",
      { class: "middle-grid" },
      h(
        "div",
        { class: "corner stock-corner" },
        h("div", { class: "stock" }, this.deck, this.#starter),
        this.#starterLabel,
      ),
      this.#tally,
      h("div", { class: "centre" }, this.pile),
      this.#cribCorner,
    ),
  );

  constructor() {
    new ResizeObserver(() => this.markOverlap()).observe(this.pile);
  }

  /** Laid cards that no longer fit side by side show only their indices. */
  markOverlap() {
    const [slot, card] = [".slot", ".card"].map((part) => this.pile.querySelector(part));
    const overlaps = !!slot && !!card && slot.clientWidth < card.clientWidth;
    this.pile.classList.toggle("overlapping", overlaps);
  }

  /**
   * @param {TableState} state
   * @param {Seating} seating
   */
  draw({ dealer, shown, starter, count, open, pile }, seating) {
    update(this.pile, { style: { "--laid": shown ? 1 : Math.max(pile.length, 1) } });
    const crib = dealer && { seat: dealer, crib: true };
    const side = dealer && `side-${seating.seats[dealer - 1].side}`;
    update(this.#cribCorner, { class: ["corner crib-corner", side, open && "open"] });
    fill(this.#cribLabel, crib ? whoseLabel(seating, crib) : t("Crib"));
    this.#crib.ariaLabel = crib ? whose(seating, crib) : t("Crib");
    this.#starterLabel.classList.toggle("invisible", !starter);
    this.#tally.classList.toggle("invisible", !starter);
    fill(this.#heading, shown ? whoseLabel(seating, shown) : context("the play", "Count"));
    this.setFigure(shown ? (shown.points ?? "?") : count);
  }

  /** @param {number | string} figure The count, or the points of the hand on show. */
  setFigure(figure) {
    fill(this.#figure, figure);
  }

  /**
   * @param {TableState} state
   * @param {Seating} seating
   * @returns {[HTMLElement, Spot[]][]}
   */
  zones(state, seating) {
    return [
      [this.pile, centre(state, seating)],
      [this.#crib, state.shown?.crib ? [] : state.crib.map((card) => ({ card }))],
      [this.#starter, state.starter ? [{ card: state.starter }] : []],
    ];
  }
}

/**
 * @param {TableState} state
 * @param {Seating} seating
 * @returns {Spot[]}
 */
function centre({ shown, pile, cuts, deal, dealer, starter }, seating) {
  if (shown) return shown.cards.map((card) => ({ card }));
  if (cuts.length) {
    return cuts.map(({ seat, card }) => ({ card, kind: "cut", label: seatName(seating, seat) }));
  }
  if (!deal && !dealer && !starter) return Array(UNCUT_CARDS).fill({ card: null, kind: "uncut" });
  return pile.map(({ seat, card }) => ({
    card,
    kind: `laid side-${seating.seats[seat - 1].side} ${seat === (seating.seat ?? 1) ? "near" : ""}`,
  }));
}
