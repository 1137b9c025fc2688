// Tap in five cards, hear them counted, and peg them.
import { request } from "../api/request.js";
import { button, choice } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { ignoreSecondTap } from "../core/double-tap.js";
import { context, plural, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { CountAloud } from "../widgets/calls.js";
import { cardChips, playingCard } from "../widgets/card.js";
import { CardPicker } from "../widgets/card-picker.js";
import { soundButton } from "../widgets/sound-button.js";

/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {import("../api/types.js").FiveCards} FiveCards */

const SLOTS = 5;

export class CountSheet {
  /** @type {(Card | null)[]} The last is the starter. */
  #cards = Array(SLOTS).fill(null);
  #isCrib = false;
  #counting = new AbortController();
  #picker = new CardPicker({ onTap: (card) => this.#toggle(card) });
  #slots = h("div", { class: "five-cards" });
  #prompt = h("p", { role: "status" });
  #body = h("div", { class: "count-body" });
  #sum = h("p", { class: "count-total" });
  #actions = h("div", { class: "count-actions" });
  #state;
  #onTap;
  #sheet;

  /**
   * @param {import("./board-state.js").BoardState} state
   * @param {(tap: import("../api/types.js").Tap) => void} onTap
   */
  constructor(state, onTap) {
    this.#state = state;
    this.#onTap = onTap;
    this.#sheet = openSheet({
      title: t("Count five cards"),
      body: this.#body,
      actions: this.#actions,
      kind: "wide count-sheet",
    });
    const open = new AbortController();
    this.#sheet.dialog.querySelector("h2")?.after(soundButton(open.signal) ?? "");
    this.#sheet.closed.then(() => {
      open.abort();
      this.#counting.abort();
    });
    this.#showPicker();
  }

  /** @returns {FiveCards | null} */
  get #five() {
    const cards = this.#cards.flatMap((card) => card ?? []);
    if (cards.length < SLOTS) return null;
    return { cards: cards.slice(0, -1), starter: cards[SLOTS - 1], crib: this.#isCrib };
  }

  #showPicker() {
    ignoreSecondTap();
    this.#counting.abort();
    fill(
      this.#body,
      h("div", { class: "count-chosen" }, this.#slots, this.#prompt),
      this.#picker.element,
    );
    this.#showSlots();
    this.#sheet.body.focus();
  }

  /** @param {Card} card */
  #toggle(card) {
    const slot = this.#cards.indexOf(card);
    if (slot >= 0) this.#cards[slot] = null;
    else if (!this.#five) this.#cards[this.#cards.indexOf(null)] = card;
    else return;
    this.#showSlots();
    if (this.#five) this.#showCount();
  }

  #showSlots() {
    const slots = this.#cards.map((card) => {
      if (!card) return h("span", { class: "card-slot" });
      const onclick = () => this.#toggle(card);
      return h(
        "button",
        { class: "card-slot", type: "button", tabindex: -1, onclick },
        playingCard(card),
      );
    });
    const starter = h("div", { class: "apart" }, slots.pop(), h("small", null, t("Starter")));
    fill(this.#slots, slots, starter);
    this.#picker.mark({ selected: this.#cards.flatMap((card) => card ?? []) });
    const next = this.#cards.indexOf(null);
    const ask = next === SLOTS - 1 ? t("Now the starter.") : t("Tap the four cards.");
    this.#prompt.textContent = next < 0 ? t("Tap a card to take it out.") : ask;
    fill(
      this.#actions,
      next < 0 && button(t("Count them"), () => this.#showCount(), { kind: "primary" }),
      next === SLOTS - 1 && this.#sameStarterButton(),
    );
  }

  /** The last starter is offered and never assumed, since players forget to tap Next deal. */
  #sameStarterButton() {
    const last = this.#state.taps.findLast((tap) => tap.kind !== "peg");
    if (last?.kind !== "count" || last.crib || this.#cards.includes(last.starter)) return null;
    const same = button(t("Same starter"), () => this.#toggle(last.starter));
    same.append(cardChips([last.starter]));
    return same;
  }

  #showCount() {
    ignoreSecondTap();
    const outcome = h("div", { class: "stack counted" });
    const kinds = [
      { value: "hand", label: context("five cards", "A hand") },
      { value: "crib", label: context("five cards", "The crib") },
    ];
    const kind = choice(t("These cards are"), kinds, this.#isCrib ? "crib" : "hand", (value) => {
      this.#isCrib = value === "crib";
      this.#fetchCount(outcome);
    });
    const change = button(t("Change the cards"), () => this.#showPicker(), { kind: "quiet small" });
    fill(this.#body, outcome, h("div", { class: "stack count-options" }, this.#sum, kind, change));
    this.#sheet.body.focus();
    this.#fetchCount(outcome);
  }

  /** @param {HTMLElement} outcome */
  async #fetchCount(outcome) {
    const five = this.#five;
    if (!five) return;
    this.#counting.abort();
    this.#counting = new AbortController();
    const { signal } = this.#counting;
    this.#showPegButtons(five);
    fill(this.#sum);
    try {
      const count = await request("/api/kitchen/count", { body: five, signal });
      const aloud = new CountAloud();
      fill(outcome, aloud.element);
      this.#showPegButtons(five, count.points);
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
        this.#slots.cloneNode(true),
        h("p", { class: "notice error", role: "alert" }, error.message, " ", later),
        button(t("Try again"), () => this.#fetchCount(outcome)),
      );
    }
  }

  /**
   * @param {FiveCards} five
   * @param {number} [points] Unknown until the server has counted.
   */
  #showPegButtons(five, points) {
    const { sides, isOver } = this.#state;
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
