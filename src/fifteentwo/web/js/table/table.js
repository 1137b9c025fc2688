// The table, which draws whatever scene it is given. It knows no rules and no network.
import { h, loadStyles, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { Board } from "../widgets/board.js";
import { Caption, spotlight } from "../widgets/calls.js";
import { markCards } from "../widgets/card.js";
import { Dealing } from "./dealing.js";
import { Middle } from "./middle.js";
import { Moves } from "./moves.js";
import { sideNames } from "./names.js";
import { Place } from "./place.js";
import { emptyScene } from "./scene.js";

/** @typedef {import("./names.js").Cast} Cast */
/** @typedef {import("./scene.js").Scene} Scene */

// css/table-layouts.css stands the board on end by the same test.
const SIDEWAYS = "(min-aspect-ratio: 5/4) and (min-width: 560px)";

export function loadTableStyles() {
  return loadStyles("table", "table-middle", "table-places", "table-layouts");
}

export class Table {
  /** Places for whoever uses the table to fill. */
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
  #middle = new Middle();
  #dealing = new Dealing(this.#middle.deck);
  /** @type {import("../widgets/card.js").Marks} */
  #marks = {};
  /** @type {string[]} */
  #lit = [];
  #cast;
  #places;
  #board;
  #isFresh = true;
  /** @type {import("../api/types.js").Choices["levels"]} */
  #levels = [];

  /**
   * @param {Cast} cast
   * @param {{embedded?: boolean}} [options] Embedded, it is a block in a page and not the screen.
   */
  constructor(cast, { embedded = false } = {}) {
    this.#cast = cast;
    this.scene = emptyScene(cast.seats.length);
    this.#places = cast.seats.map((seat) => new Place(seat));
    const { target, skunk_lines: skunkLines } = cast.options;
    this.target = target;
    this.#board = new Board({
      names: sideNames(cast),
      target,
      skunkLines,
      upright: !embedded && SIDEWAYS,
    });
    const bottom = (cast.seat ?? 1) - 1;
    const [own, ...rivals] = [...this.#places.slice(bottom), ...this.#places.slice(0, bottom)];
    this.moves = new Moves(own.held, this.#middle.pile, () => this.mark(this.#marks));
    const { lead, title, tools, panel, beside, actions, side, ending } = this.slots;
    const words = {
      class: "table-words",
      tabindex: 0,
      role: "group",
      "aria-label": t("Calls and advice"),
    };
    this.element = h(
      "div",
      { class: ["table felt", embedded ? "embedded" : "whole"], "data-players": cast.seats.length },
      h("div", { class: "table-bar" }, lead, title, tools),
      h("div", { class: "table-board" }, this.#board.element),
      h(
        "div",
        { class: "table-rivals" },
        rivals.map((place) => place.element),
      ),
      this.#middle.element,
      h("div", { class: "table-own" }, own.element, beside),
      h("div", { class: "table-hand" }, own.held),
      h(
        "div",
        { class: "table-talk" },
        h("div", words, this.caption.element, this.moves.status, panel),
        h("div", { class: "table-actions" }, actions, this.moves.controls),
      ),
      ending,
      side,
    );
    this.#middle.element.addEventListener("click", () => this.onTapMiddle(), { capture: true });
    this.caption.onPoint = (cards) => this.scene.shown && this.light(cards);
    this.setNames(cast);
  }

  /** @param {Cast} cast The same seats as before; people may have joined them. */
  setNames(cast) {
    this.#cast = cast;
    for (const place of this.#places) place.setNames(cast, this.#levels);
    this.#board.names = sideNames(cast);
  }

  /** @param {import("../api/types.js").Choices["levels"]} levels For the computers' plates. */
  nameLevels(levels) {
    this.#levels = levels;
    this.setNames(this.#cast);
  }

  /**
   * Cards and pegs are seen to move from the last scene to this one.
   * @param {Scene} scene
   * @param {{still?: boolean}} [options]
   */
  draw(scene, { still = this.#isFresh } = {}) {
    if (scene.deal !== this.scene.deal) this.#dealing.gather();
    if (scene.pile !== this.scene.pile || scene.shown !== this.scene.shown) this.#lit = [];
    this.scene = scene;
    this.#isFresh = false;
    /** @param {import("../api/types.js").Seen[]} cards */
    const spots = (cards) =>
      cards.filter((card) => !card || !scene.shown?.cards.includes(card)).map((card) => ({ card }));
    const zones = this.#middle.zones(scene, this.#cast);
    for (const { seat, held, played } of this.#places) {
      zones.push([held, spots(scene.hands[seat - 1])], [played, spots(scene.played[seat - 1])]);
    }
    this.#dealing.arrange(zones, still, () => {
      const part = scene.shown ? "show" : scene.starter ? "play" : scene.deal ? "discard" : "cut";
      update(this.element, { "data-part": part });
      this.#middle.draw(scene, this.#cast);
      for (const place of this.#places) place.draw(scene);
    });
    this.showPegs(scene.pegs, still);
    this.moves.dress();
    this.mark(this.#marks);
  }

  /**
   * @param {[number, number][]} pegs By side.
   * @param {boolean} [still]
   */
  showPegs(pegs, still = false) {
    if (pegs.length) this.#board.show(pegs, { still });
    for (const place of this.#places) place.setScore(pegs[place.side - 1]?.[1] ?? 0);
  }

  /** @param {number} points How far the count of the hand on show has come. */
  showPoints(points) {
    this.#middle.setFigure(points);
  }

  /** @param {import("../widgets/card.js").Marks} marks They last until the next call. */
  mark(marks) {
    this.#marks = marks;
    const selected = [...(marks.selected ?? []), ...this.moves.selected];
    const { shown, starter } = this.scene;
    const lighting = spotlight(this.#lit, shown && starter ? [...shown.cards, starter] : []);
    markCards(this.element, { ...lighting, ...marks, selected });
  }

  /** @param {string[]} cards Those of the call being made; it leaves the other marks alone. */
  light(cards) {
    this.#lit = cards;
    this.mark(this.#marks);
  }

  /** @param {number[]} seats Those whose turn it is. */
  pointAt(seats) {
    for (const { plate, seat } of this.#places)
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
  place(seat) {
    return this.#places[seat - 1];
  }

  /** @param {number} seat */
  plate(seat) {
    return this.place(seat).plate;
  }
}
