// Turns the actions that a seat is offered into things to tap, drag and press.
import { button } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { settings } from "../core/settings.js";
import { actAsButton, arrowKeys } from "../widgets/keys.js";
import { claimControls } from "./claim.js";
import { dragFrom, putBack } from "./drag.js";
import { isRepeatedPress, takeFocus, unlessRepeated } from "./presses.js";

/** @typedef {import("../api/types.js").Action} Action */
/** @typedef {import("../api/types.js").Card} Card */
/** @typedef {{actions: Action[], unplayable?: Record<Card, string>, status?: string}} Offer */

export class Moves {
  status = h("p", { class: "table-status" });
  controls = h("div", { class: "table-moves", tabindex: -1 });
  /** @type {Card[]} The cards picked for the crib. */
  selected = [];
  /** @type {Offer} */
  #offer = { actions: [] };
  /** @type {(action: Action) => void} */
  #onAction = () => {};
  #hand;
  #keys = new AbortController();
  #onSelect;

  /**
   * @param {HTMLElement} hand
   * @param {HTMLElement} deck The spread of cards that is cut for deal.
   * @param {() => void} onSelect
   */
  constructor(hand, deck, onSelect) {
    this.#hand = update(hand, { tabindex: -1 });
    this.#onSelect = onSelect;
    actAsButton(hand, (press) => this.#press(/** @type {HTMLElement} */ (press.target), press));
    arrowKeys(hand, ".card");
    dragFrom(hand, (card) => this.#choose(card, true));
    deck.addEventListener(
      "click",
      () => this.#kind === "cut" && this.#onAction(this.#offer.actions[0]),
    );
  }

  get #kind() {
    return this.#offer.actions.at(0)?.kind;
  }

  get #asksForCards() {
    return this.#kind === "discard" || this.#kind === "play";
  }

  get #cards() {
    return /** @type {HTMLElement[]} */ ([...this.#hand.querySelectorAll(".card[data-card]")]);
  }

  /**
   * @param {Offer | null} offer
   * @param {(action: Action) => void} [onAction]
   */
  offer(offer, onAction = () => {}) {
    const hadFocus = [this.#hand, this.controls].some((part) => part.matches(":focus-within"));
    this.#offer = offer ?? { actions: [] };
    this.#onAction = onAction;
    this.selected = [];
    this.#keys.abort();
    this.#keys = new AbortController();
    if (this.#asksForCards)
      addEventListener("keydown", (press) => this.#onKey(press), { signal: this.#keys.signal });
    this.setStatus(offer?.status ?? "");
    if (offer) this.#cards.forEach(putBack);
    update(this.controls, { "data-asks": this.#kind });
    this.updateCards();
    this.#onSelect();
    const focus = this.#drawControls();
    // A table that only shows cards must not take the focus.
    if (this.#kind || hadFocus) takeFocus(focus);
    if (this.#kind) this.#scrollToStatus();
  }

  /**
   * @param {string} text
   * @param {boolean} [isRefusal]
   */
  setStatus(text, isRefusal = false) {
    fill(this.status, text).classList.toggle("refusal", isRefusal);
    if (isRefusal) announce(text);
  }

  /** Marks the cards in hand as playable or not, for the eye and for screen readers. */
  updateCards() {
    const isAsked = this.#asksForCards;
    for (const card of this.#cards) {
      const why = this.#offer.unplayable?.[card.dataset.card ?? ""];
      card.classList.toggle("unplayable", isAsked && !!why);
      update(card, {
        role: isAsked ? "button" : "img",
        tabindex: isAsked ? 0 : null,
        "aria-pressed": this.#kind === "discard" ? card.classList.contains("selected") : null,
        "aria-disabled": isAsked && why ? true : null,
        title: isAsked ? why : null,
      });
    }
  }

  /**
   * Shows buttons in place of any offer.
   * @param {string} asks
   * @param {HTMLElement[]} buttons The last that can be pressed takes the focus.
   */
  prompt(asks, buttons) {
    update(fill(this.controls, buttons), { "data-asks": asks });
    const main = buttons.findLast((control) => !control.matches(":disabled"));
    if (main) takeFocus(main);
  }

  /** With large text the page scrolls, and the question may be under the hand and the buttons. */
  #scrollToStatus() {
    const cover = this.#hand.closest(".table-bottom")?.getBoundingClientRect();
    const hidden = cover?.height ? this.status.getBoundingClientRect().bottom - cover.top : 0;
    if (hidden > 0) scrollBy(0, hidden);
  }

  /** Returns where the focus belongs: never on anything that a stray Enter would play. */
  #drawControls() {
    const { actions } = this.#offer;
    switch (this.#kind) {
      case "cut":
      case "ready": {
        const label = this.#kind === "cut" ? t("Cut for deal") : t("Deal the cards");
        const start = this.#button(label, actions[0], "primary");
        fill(this.controls, start);
        return start;
      }
      case "discard":
        this.#drawThrow();
        return this.#hand;
      case "claim":
        return this.#drawClaim();
      case "muggins": {
        const [pass, call] = [false, true].map((calls) =>
          actions.find((action) => action.kind === "muggins" && action.call === calls),
        );
        return fill(
          this.controls,
          pass && this.#button(t("Let it go"), pass),
          call && this.#button(t("Muggins!"), call, "primary"),
        );
      }
      default:
        fill(this.controls);
        return this.#hand;
    }
  }

  /**
   * @param {string} label
   * @param {Action} action
   * @param {string} [kind]
   */
  #button(label, action, kind) {
    return button(
      label,
      unlessRepeated(() => this.#onAction(action)),
      { kind },
    );
  }

  get #throwSize() {
    const [first] = this.#offer.actions;
    return first.kind === "discard" ? first.cards.length : 0;
  }

  /** The throw that the picked cards make up, once there are enough. */
  get #throw() {
    return this.#offer.actions.find(
      (each) => each.kind === "discard" && each.cards.every((card) => this.selected.includes(card)),
    );
  }

  #drawThrow() {
    const action = this.#throw;
    const missing = this.#throwSize - this.selected.length;
    const pick = plural("Pick {n} card", "Pick {n} cards", missing);
    fill(
      this.controls,
      action ? this.#button(t("Throw to the crib"), action, "primary") : button(pick, null),
    );
  }

  #drawClaim() {
    const allowed = this.#offer.actions.flatMap((each) =>
      each.kind === "claim" ? each.points : [],
    );
    const { elements, input } = claimControls(
      allowed,
      (points) => this.#onAction({ kind: "claim", points }),
      (why) => this.setStatus(`${this.#offer.status ?? ""} ${why}`, true),
    );
    fill(this.controls, elements);
    // On a phone the box would call up a keyboard that covers the cards.
    return matchMedia("(pointer: coarse)").matches ? this.controls : input;
  }

  /**
   * Digits and arrows reach the hand wherever the focus is, short of a sheet or a text box.
   * @param {KeyboardEvent} press
   */
  #onKey(press) {
    const isModified = press.ctrlKey || press.metaKey || press.altKey;
    const isElsewhere = document.querySelector("dialog[open], input:focus");
    if (isModified || isElsewhere || press.repeat || press.defaultPrevented) return;
    const card = this.#cards[Number(press.key) - 1];
    if (card) {
      this.#hand.focus({ preventScroll: true });
      this.#press(card, press);
    }
    if (press.key === "ArrowRight") this.#cards.at(0)?.focus();
    if (press.key === "ArrowLeft") this.#cards.at(-1)?.focus();
  }

  /**
   * @param {HTMLElement} card
   * @param {UIEvent} press
   */
  #press(card, press) {
    const isKey = press instanceof KeyboardEvent;
    const isFinal = this.#kind === "play" || settings.autoThrow;
    if (isRepeatedPress(press) && !isKey && isFinal) return;
    this.#choose(card);
    const confirm = this.controls.querySelector(".primary");
    if (isKey && this.#kind === "discard" && confirm instanceof HTMLElement) confirm.focus();
  }

  /**
   * Returns whether the card is leaving the hand.
   * @param {HTMLElement} element
   * @param {boolean} [isDropped]
   */
  #choose({ dataset: { card } }, isDropped = false) {
    if (!card) return false;
    if (this.#kind === "discard") {
      const others = this.selected.filter((each) => each !== card);
      const isPicked = isDropped || !this.selected.includes(card);
      this.selected = isPicked ? [...others, card].slice(-this.#throwSize) : others;
      this.#onSelect();
      this.#drawThrow();
      if (settings.autoThrow && this.#throw) this.#onAction(this.#throw);
      return false;
    }
    const action = this.#offer.actions.find((each) => each.kind === "play" && each.card === card);
    const why = this.#offer.unplayable?.[card];
    if (action) this.#onAction(action);
    else if (why) this.setStatus(why, true);
    return !!action;
  }
}
