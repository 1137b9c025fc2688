// Moves cards between the zones of the table, by comparing where they are with where they belong.
import { h, update } from "../core/dom.js";
import { motion } from "../core/pace.js";
import { playingCard, turnCard } from "../widgets/card.js";

/** @typedef {import("../api/types.js").Seen} Seen */
/** @typedef {{card: Seen, kind?: string, label?: string}} Spot A card, and how its slot looks. */
/** @typedef {Spot & {zone: HTMLElement, index: number, element?: HTMLElement}} Target */

const FLIGHT_MS = 340;
const DEAL_MS = 700;

/** @param {Element} element */
const faceOf = (element) => element.getAttribute("data-card");

export class CardMover {
  /** @type {HTMLElement[]} */
  #cards = [];
  #deck;

  /** @param {HTMLElement} deck Where new cards come from. */
  constructor(deck) {
    this.#deck = deck;
  }

  clear() {
    for (const card of this.#cards) card.parentElement?.remove();
    this.#cards = [];
  }

  /**
   * @param {[HTMLElement, Spot[]][]} zones Each zone of the table, with all that belongs in it.
   * @param {boolean} still
   * @param {() => void} relayout Makes any other change that shifts the zones.
   */
  arrange(zones, still, relayout) {
    const moves = !still && motion(FLIGHT_MS) > 0;
    const before = new Map(
      moves ? this.#cards.map((card) => [card, card.getBoundingClientRect()]) : [],
    );
    for (const card of this.#cards) stopFlight(card);
    relayout();
    /** @type {Target[]} */
    const targets = zones.flatMap(([zone, spots]) =>
      spots.map((spot, index) => ({ ...spot, zone, index })),
    );
    for (const spare of this.#assign(targets)) spare.parentElement?.remove();
    for (const { element, zone } of targets) {
      if (element && !zone.contains(element)) element.parentElement?.remove();
    }
    const turned = targets.map(({ element, card }) => !element || faceOf(element) !== card);
    this.#cards = targets.map(put);
    if (!moves) return;

    const deck = this.#deck.getBoundingClientRect();
    const after = this.#cards.map((card) => card.getBoundingClientRect());
    const rounds = Math.max(...targets.map(({ index, element }) => (element ? 1 : index + 1)));
    this.#cards.forEach((card, n) => {
      const { element, index } = targets[n];
      const from = element && before.get(element);
      const delay = from ? 0 : (index / rounds) * DEAL_MS;
      fly(card, from ?? deck, after[n], turned[n] && !!faceOf(card), delay);
    });
  }

  /**
   * Gives each target the card on the table that fits it best, and returns those left over.
   * @param {Target[]} targets
   */
  #assign(targets) {
    const spare = new Set(this.#cards);
    /** @type {((card: HTMLElement, target: Target) => boolean)[]} */
    const preferences = [
      (card, target) =>
        faceOf(card) === target.card && (!!target.card || target.zone.contains(card)),
      (card, target) => !faceOf(card) || !target.card,
    ];
    for (const matches of preferences) {
      for (const target of targets.filter(({ element }) => !element)) {
        target.element = [...spare].find((card) => matches(card, target));
        if (target.element) spare.delete(target.element);
      }
    }
    return spare;
  }
}

/** @param {HTMLElement} card */
function stopFlight(card) {
  for (const flight of card.getAnimations()) if (flight.id === "flight") flight.cancel();
}

/**
 * A card that is already in its zone is left alone, and so keeps the keyboard's focus.
 * @param {Target} target
 */
function put({ element, card, kind, label, zone, index }) {
  const stays = element && zone.contains(element);
  const placed = stays ? element : playingCard(card);
  if (faceOf(placed) !== card) turnCard(placed, card);
  const slot = placed.parentElement ?? h("span", null, placed);
  update(slot, { class: ["slot", kind], "data-label": label });
  if (zone.children[index] !== slot) zone.insertBefore(slot, zone.children[index] ?? null);
  return placed;
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {boolean} turning
 * @param {number} delay
 */
function fly(card, from, to, turning, delay) {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (!to.width || !from.width || (!turning && Math.hypot(x, y) < 1)) return;
  const start = `translate(${x}px, ${y}px) scale(${from.height / to.height}) rotateY(${turning ? 90 : 0}deg)`;
  card.animate(
    { transform: [start, "translate(0) scale(1) rotateY(0)"], zIndex: [5, 5] },
    {
      id: "flight",
      duration: motion(FLIGHT_MS),
      delay: motion(delay),
      easing: "ease-out",
      fill: "backwards",
    },
  );
}
