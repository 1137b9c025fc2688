// Tap in five cards, hear them counted, and peg them.
import { request } from "../api/request.js";
import { button, choice } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { context, plural, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { CountAloud } from "../widgets/calls.js";
import { playingCard } from "../widgets/card.js";
import { CardPicker } from "../widgets/card-picker.js";
import { soundButton } from "../widgets/sound-button.js";

/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {import("./types.js").FiveCards} FiveCards */

const PLACES = 5;

export class Counter {
  /** @type {(Card | null)[]} The last place is the starter's. */
  #cards = Array(PLACES).fill(null);
  #isCrib = false;
  #counting = new AbortController();
  #picker = new CardPicker({ onTap: (card) => this.#toggle(card) });
  #places = h("div", { class: "five-places" });
  #prompt = h("p", { role: "status" });
  #step = h("div", { class: "counter" });
  #sum = h("p", { class: "count-total" });
  #actions = h("div", { class: "counter-actions" });
  #standing;
  #onTap;
  #sheet;

  /**
   * @param {import("./standing.js").Standing} standing
   * @param {(tap: import("./types.js").Tap) => void} onTap
   */
  constructor(standing, onTap) {
    this.#standing = standing;
    this.#onTap = onTap;
    // The hands and the crib of one deal share their starter.
    const last = standing.taps.findLast((tap) => tap.kind !== "peg");
    if (last?.kind === "count" && !last.crib) this.#cards[PLACES - 1] = last.starter;
    this.#sheet = openSheet({
      title: t("Count five cards"),
      body: this.#step,
      actions: this.#actions,
      kind: "wide counter-sheet",
    });
    const open = new AbortController();
    this.#sheet.dialog.querySelector("h2")?.after(soundButton(open.signal) ?? "");
    this.#sheet.closed.then(() => {
      open.abort();
      this.#counting.abort();
    });
    this.#pick();
  }

  /** @returns {FiveCards | null} */
  get #five() {
    const cards = this.#cards.flatMap((card) => card ?? []);
    if (cards.length < PLACES) return null;
    return { cards: cards.slice(0, -1), starter: cards[PLACES - 1], crib: this.#isCrib };
  }

  #pick() {
    this.#counting.abort();
    fill(
      this.#step,
      h("div", { class: "picked" }, this.#places, this.#prompt),
      this.#picker.element,
    );
    this.#showPlaces();
    this.#sheet.body.focus();
  }

  /** @param {Card} card */
  #toggle(card) {
    const place = this.#cards.indexOf(card);
    if (place >= 0) this.#cards[place] = null;
    else if (!this.#five) this.#cards[this.#cards.indexOf(null)] = card;
    else return;
    this.#showPlaces();
    if (this.#five) this.#count();
  }

  #showPlaces() {
    const places = this.#cards.map((card) => {
      if (!card) return h("span", { class: "place" });
      const onclick = () => this.#toggle(card);
      return h(
        "button",
        { class: "place", type: "button", tabindex: -1, onclick },
        playingCard(card),
      );
    });
    const starter = h("div", { class: "apart" }, places.pop(), h("small", null, t("Starter")));
    fill(this.#places, places, starter);
    this.#picker.mark({ selected: this.#cards.flatMap((card) => card ?? []) });
    const next = this.#cards.indexOf(null);
    const ask = next === PLACES - 1 ? t("Now the starter.") : t("Tap the four cards.");
    this.#prompt.textContent = next < 0 ? t("Tap a card to take it out.") : ask;
    fill(
      this.#actions,
      next < 0 && button(t("Count them"), () => this.#count(), { kind: "primary" }),
    );
  }

  #count() {
    const outcome = h("div", { class: "stack counted" });
    const kinds = [
      { value: "hand", label: context("five cards", "A hand") },
      { value: "crib", label: context("five cards", "The crib") },
    ];
    const kind = choice(t("These cards are"), kinds, this.#isCrib ? "crib" : "hand", (value) => {
      this.#isCrib = value === "crib";
      this.#tell(outcome);
    });
    const change = button(t("Change the cards"), () => this.#pick(), { kind: "quiet small" });
    fill(this.#step, outcome, h("div", { class: "stack count-options" }, this.#sum, kind, change));
    this.#sheet.body.focus();
    this.#tell(outcome);
  }

  /** @param {HTMLElement} outcome */
  async #tell(outcome) {
    const five = this.#five;
    if (!five) return;
    this.#counting.abort();
    this.#counting = new AbortController();
    const { signal } = this.#counting;
    this.#offer(five);
    fill(this.#sum);
    try {
      const count = await request("/api/kitchen/count", { body: five, signal });
      const aloud = new CountAloud();
      fill(outcome, aloud.element);
      this.#offer(five, count.points);
      const onCall = (/** @type {{total: number}} */ call) => fill(this.#sum, call.total);
      await aloud.play({ ...five, ...count }, { signal, onCall });
      if (!signal.aborted) fill(this.#sum, plural("{n} point", "{n} points", count.points));
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      const later = t(
        "You can still peg these cards: they will be counted when the server is back.",
      );
      fill(
        outcome,
        this.#places.cloneNode(true),
        h("p", { class: "notice error", role: "alert" }, error.message, " ", later),
        button(t("Try again"), () => this.#tell(outcome)),
      );
    }
  }

  /**
   * @param {FiveCards} five
   * @param {number} [points] Unknown until the server has counted.
   */
  #offer(five, points) {
    const { sides, isOver } = this.#standing;
    const keys = sides.map(({ side, name }) => {
      const peg = () => {
        this.#sheet.close();
        this.#onTap({ kind: "count", side, ...five });
      };
      const label =
        points === undefined
          ? t("Peg for {name}", { name })
          : t("Peg {points} for {name}", { points, name });
      return button(label, peg, { kind: `peg-for side-${side}` });
    });
    fill(this.#actions, !isOver && keys);
  }
}
