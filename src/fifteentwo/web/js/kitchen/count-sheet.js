// Tap in a hand or a crib and the starter, hear them counted, and peg them.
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
/** @typedef {import("../api/types.js").CardsAndStarter} Chosen */

const SLOW_MS = 1000;

const later = () => t("You can peg these cards now, and they will be counted as soon as possible.");

export class CountSheet {
  /** @type {(Card | null)[]} The last is the starter. */
  #cards = [null];
  #isCrib = false;
  #counting = new AbortController();
  #picker = new CardPicker({ onTap: (card) => this.#toggle(card) });
  #slots = h("div", { class: "count-slots" });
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
      title: t("Count cards"),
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
    this.#fitSlots();
    this.#showPicker();
  }

  /** As many slots as a hand or a crib has, keeping the starter and the cards that fit. */
  #fitSlots() {
    const { layout } = this.#state;
    const starter = this.#cards.pop() ?? null;
    const length = this.#isCrib ? layout.crib_size : layout.cards_kept;
    this.#cards = [...Array.from({ length }, (_, n) => this.#cards[n] ?? null), starter];
  }

  /** @param {() => void} onChange */
  #kindField(onChange) {
    const kinds = [
      { value: "hand", label: context("five cards", "A hand") },
      { value: "crib", label: context("five cards", "The crib") },
    ];
    return choice(t("These cards are"), kinds, this.#isCrib ? "crib" : "hand", (value) => {
      this.#isCrib = value === "crib";
      this.#fitSlots();
      onChange();
    });
  }

  /** @returns {Chosen | null} */
  get #chosen() {
    const cards = this.#cards.flatMap((card) => card ?? []);
    if (cards.length < this.#cards.length) return null;
    return { cards: cards.slice(0, -1), starter: cards[cards.length - 1], crib: this.#isCrib };
  }

  #showPicker() {
    ignoreSecondTap();
    this.#counting.abort();
    // Where a hand and a crib differ in size, which it is must be known before the cards.
    const { cards_kept: kept, crib_size: crib } = this.#state.layout;
    const kind = kept !== crib && this.#kindField(() => this.#showSlots());
    fill(
      this.#body,
      h("div", { class: "count-chosen" }, kind, this.#slots, this.#prompt),
      this.#picker.element,
    );
    this.#showSlots();
    this.#sheet.body.focus();
  }

  /** @param {Card} card */
  #toggle(card) {
    const slot = this.#cards.indexOf(card);
    if (slot >= 0) this.#cards[slot] = null;
    else if (!this.#chosen) this.#cards[this.#cards.indexOf(null)] = card;
    else return;
    this.#showSlots();
    if (this.#chosen) this.#showCount();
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
    const n = this.#cards.length - 1;
    const ask = next === n ? t("Now the starter.") : t("Tap the {n} cards.", { n });
    this.#prompt.textContent = next < 0 ? t("Tap a card to take it out.") : ask;
    fill(
      this.#actions,
      next < 0 && button(t("Count them"), () => this.#showCount(), { kind: "primary" }),
      next === n && this.#sameStarterButton(),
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
    const kind = this.#kindField(() =>
      this.#chosen ? this.#fetchCount(outcome) : this.#showPicker(),
    );
    const change = button(t("Change the cards"), () => this.#showPicker(), { kind: "quiet small" });
    fill(this.#body, outcome, h("div", { class: "stack count-options" }, this.#sum, kind, change));
    this.#sheet.body.focus();
    this.#fetchCount(outcome);
  }

  /** @param {HTMLElement} outcome */
  async #fetchCount(outcome) {
    const chosen = this.#chosen;
    if (!chosen) return;
    this.#counting.abort();
    this.#counting = new AbortController();
    const { signal } = this.#counting;
    this.#showPegButtons(chosen);
    fill(this.#sum);
    fill(outcome, this.#slots.cloneNode(true));
    const slow = setTimeout(() => outcome.append(h("p", { role: "status" }, later())), SLOW_MS);
    signal.addEventListener("abort", () => clearTimeout(slow));
    try {
      const body = { ...chosen, variant: this.#state.setup.variant };
      const count = await request("/api/kitchen/count", { body, signal, background: true }).finally(
        () => clearTimeout(slow),
      );
      const aloud = new CountAloud();
      fill(outcome, aloud.element);
      this.#showPegButtons(chosen, count.points);
      const onCall = (/** @type {{total: number}} */ call) => fill(this.#sum, call.total);
      await aloud.play({ ...chosen, ...count }, { signal, onCall });
      if (!signal.aborted) fill(this.#sum, plural("{n} point", "{n} points", count.points));
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      fill(
        outcome,
        this.#slots.cloneNode(true),
        h("p", { class: "notice error", role: "alert" }, error.message, " ", later()),
        button(t("Try again"), () => this.#fetchCount(outcome)),
      );
    }
  }

  /**
   * @param {Chosen} chosen
   * @param {number} [points] Unknown until the scorekeeper has counted.
   */
  #showPegButtons(chosen, points) {
    const { sides, isOver } = this.#state;
    const keys = sides.map(({ side, name }) => {
      const peg = () => {
        this.#sheet.close();
        this.#onTap({ kind: "count", side, ...chosen, points });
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
