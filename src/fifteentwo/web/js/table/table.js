// The table, which draws whatever state it is given. It knows no rules and no network.
import { h, update } from "../core/dom.js";
import { Board } from "../widgets/board.js";
import { Caption, highlight } from "../widgets/calls.js";
import { markCards } from "../widgets/card.js";
import { CardMover } from "./card-mover.js";
import { messageBox, scrollToCall } from "./messages.js";
import { Middle } from "./middle.js";
import { Moves } from "./moves.js";
import { sideNames, sideTargets } from "./names.js";
import { SeatPanel } from "./seat-panel.js";
import { emptyState } from "./state.js";

/** @typedef {import("./names.js").Seating} Seating */
/** @typedef {import("./state.js").TableState} TableState */

// css/table-sizes.css makes room for an upright board with the same query.
const SIDEWAYS = "(min-aspect-ratio: 5/4) and (min-width: 35em)";

export const TABLE_STYLES = ["table", "table-middle", "table-seats", "table-sizes"];

export class Table {
  /** Empty elements for the page to fill. */
  slots = {
    lead: h("div", { class: "table-lead" }),
    title: h("div", { class: "table-title" }),
    tools: h("div", { class: "table-tools" }),
    panel: h("div", { class: "table-panel" }),
    beside: h("div", { class: "table-beside" }),
    actions: h("div", { class: "table-extras" }),
    side: h("div", { class: "table-side" }),
    ending: h("div", { class: "table-ending" }),
  };
  caption = new Caption();
  onTapMiddle = () => {};
  #messages = messageBox(this.caption.element, this.slots.panel);
  #middle = new Middle();
  #cardMover = new CardMover(this.#middle.deck);
  /** @type {import("../widgets/card.js").Marks} */
  #marks = {};
  /** @type {string[]} */
  #lit = [];
  #seating;
  #seatPanels;
  #own;
  #board;
  #isFirstDraw = true;
  /** @type {import("../api/types.js").Choices["levels"]} */
  #levels = [];

  /**
   * @param {Seating} seating
   * @param {{embedded?: boolean}} [options] Embedded, it is a block in a page and not the screen.
   */
  constructor(seating, { embedded = false } = {}) {
    this.#seating = seating;
    this.state = emptyState(seating.seats.length);
    this.#seatPanels = seating.seats.map((seat) => new SeatPanel(seat));
    this.targets = sideTargets(seating);
    this.#board = new Board({
      names: sideNames(seating),
      targets: this.targets,
      skunkLines: seating.options.skunk_lines,
      finishLoses: seating.options.finish_loses,
      upright: !embedded && SIDEWAYS,
    });
    const bottom = (seating.seat ?? 1) - 1;
    const [own, ...others] = [
      ...this.#seatPanels.slice(bottom),
      ...this.#seatPanels.slice(0, bottom),
    ];
    this.#own = own;
    this.moves = new Moves(own.held, this.#middle.pile, () => this.mark(this.#marks));
    const { lead, title, tools, beside, actions, side, ending } = this.slots;
    this.element = h(
      "div",
      {
        class: ["table felt", embedded ? "embedded" : "fullscreen"],
        "data-players": seating.seats.length,
      },
      h("div", { class: "table-bar" }, lead, title, tools),
      h("div", { class: "table-board" }, this.#board.element),
      h(
        "div",
        { class: ["table-others", this.targets.length < seating.seats.length && "with-partners"] },
        others.map((panel) => panel.element),
      ),
      this.#middle.element,
      h("div", { class: "table-words" }, this.#messages, this.moves.status),
      h("div", { class: "table-own" }, own.element, beside),
      h(
        "div",
        { class: "table-bottom" },
        h("div", { class: "table-hand" }, own.held),
        h("div", { class: "table-actions" }, actions, this.moves.controls),
      ),
      ending,
      side,
    );
    this.#middle.element.addEventListener("click", () => this.onTapMiddle(), { capture: true });
    this.caption.onPoint = (cards) => this.state.shown && this.light(cards);
    this.setNames(seating);
  }

  /** @param {Seating} seating The same seats as before; people may have joined them. */
  setNames(seating) {
    this.#seating = seating;
    for (const panel of this.#seatPanels) panel.setNames(seating, this.#levels);
    this.#board.names = sideNames(seating);
  }

  /** @param {import("../api/types.js").Choices["levels"]} levels For the computers' plates. */
  setLevels(levels) {
    this.#levels = levels;
    this.setNames(this.#seating);
  }

  /**
   * Cards and pegs are animated from the last state to this one.
   * @param {TableState} state
   * @param {{still?: boolean}} [options]
   */
  draw(state, { still = this.#isFirstDraw } = {}) {
    if (state.deal !== this.state.deal) this.#cardMover.clear();
    if (state.pile !== this.state.pile || state.shown !== this.state.shown) this.#lit = [];
    this.state = state;
    this.#isFirstDraw = false;
    /** @param {import("../api/types.js").Seen[]} cards */
    const spots = (cards) =>
      cards.filter((card) => !card || !state.shown?.cards.includes(card)).map((card) => ({ card }));
    const zones = this.#middle.zones(state, this.#seating);
    for (const { seat, held, played } of this.#seatPanels) {
      zones.push([held, spots(state.hands[seat - 1])], [played, spots(state.played[seat - 1])]);
    }
    this.#cardMover.arrange(zones, still, () => {
      this.#layOut(state);
      this.#middle.draw(state, this.#seating);
      for (const panel of this.#seatPanels) panel.draw(state);
    });
    this.#middle.markOverlap();
    this.showPegs(state.pegs, still);
    this.moves.updateCards();
    this.mark(this.#marks);
  }

  /**
   * Tells the stylesheets the phase, and how many cards the hand must have room for.
   * @param {TableState} state
   */
  #layOut({ shown, starter, deal, thrown, hands, played, pile }) {
    const { seat } = this.#own;
    const isPlay = !!starter || thrown.includes(seat);
    const phase = shown ? "show" : isPlay ? "play" : deal ? "discard" : "cut";
    const laid = pile.filter((each) => each.seat === seat);
    const cards = Math.max(hands[seat - 1].length + played[seat - 1].length + laid.length, 1);
    update(this.element, {
      "data-phase": phase,
      "data-cards": cards,
      style: { "--cards": cards },
    });
  }

  /**
   * @param {[number, number][]} pegs By side.
   * @param {boolean} [still]
   */
  showPegs(pegs, still = false) {
    if (pegs.length) this.#board.show(pegs, { still });
    for (const panel of this.#seatPanels) panel.setScore(pegs[panel.side - 1]?.[1] ?? 0);
  }

  /** @param {number} points How far the count of the hand on show has come. */
  showPoints(points) {
    this.#middle.setFigure(points);
  }

  /** @param {import("../widgets/card.js").Marks} marks They last until the next call. */
  mark(marks) {
    this.#marks = marks;
    const selected = [...(marks.selected ?? []), ...this.moves.selected];
    const { shown, starter } = this.state;
    const counted = highlight(this.#lit, shown && starter ? [...shown.cards, starter] : []);
    markCards(this.element, { ...counted, ...marks, selected });
  }

  /** @param {string[]} cards Those of the call being made; it leaves the other marks alone. */
  light(cards) {
    this.#lit = cards;
    scrollToCall(this.#messages);
    this.mark(this.#marks);
  }

  /** @param {number[]} seats Those whose turn it is. */
  pointAt(seats) {
    for (const { plate, seat } of this.#seatPanels)
      plate.classList.toggle("turn", seats.includes(seat));
  }

  /**
   * @param {import("./moves.js").Offer | null} offer Null takes the last one back.
   * @param {(action: import("../api/types.js").Action) => void} [onAction]
   */
  offer(offer, onAction) {
    this.moves.offer(offer, onAction);
  }

  /** @param {number} seat */
  seatPanel(seat) {
    return this.#seatPanels[seat - 1];
  }

  /** @param {number} seat */
  plate(seat) {
    return this.seatPanel(seat).plate;
  }
}
