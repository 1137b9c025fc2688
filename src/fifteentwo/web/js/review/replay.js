// The game on the table, all cards face up, a moment at a time.
import { iconButton } from "../core/controls.js";
import { fill, h, prefersReducedMotion, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { advance, emptyState } from "../table/state.js";
import { Table } from "../table/table.js";
import { verdictCard } from "../teach/verdict.js";
import { gradeName, isError, paragraph } from "../teach/words.js";
import { Chart } from "./chart.js";
import { playOnButton } from "./play-on.js";
import { retryButton } from "./retry.js";

/** @typedef {import("../api/types.js").Review} Review */

export class Replay {
  #index = 0;
  #comment = h("div", { class: "replay-comment stack" });
  #dealLabel = h("span", { class: "replay-deal" });
  #review;
  #onMove;
  #states;
  #table;
  #chart;
  #buttons;

  /**
   * @param {Review} review
   * @param {(index: number) => void} onMove
   */
  constructor(review, onMove) {
    this.#review = review;
    this.#onMove = onMove;
    this.#states = statesOf(review);
    this.#table = new Table(review, { embedded: true });
    this.#chart = new Chart(review, (index) => this.go(index));
    this.#buttons = [
      iconButton("first", t("Back a deal"), () => this.#toDeal(-1)),
      iconButton("back", t("Step back"), () => this.go(this.#index - 1)),
      iconButton("next", t("Step forward"), () => this.go(this.#index + 1)),
      iconButton("skip", t("Forward a deal"), () => this.#toDeal(1)),
    ];
    const [first, back, next, skip] = this.#buttons;
    next.classList.add("replay-next");
    const controls = h(
      "div",
      { class: "replay-controls" },
      first,
      back,
      this.#dealLabel,
      next,
      skip,
    );
    controls.addEventListener("click", () => {
      // The controls come into view long before the table does.
      if (this.#table.element.getBoundingClientRect().top > innerHeight / 2) this.#reveal();
    });
    this.element = h(
      "div",
      { class: "replay", tabindex: -1, onkeydown: this.#onKey.bind(this) },
      this.#chart.element,
      this.#table.element,
      this.#comment,
      controls,
    );
  }

  /**
   * @param {number} wanted An index into the steps.
   * @param {{reveal?: boolean}} [options] Scrolls to the table, and takes the focus there.
   */
  go(wanted, { reveal = false } = {}) {
    const { steps } = this.#review;
    const index = Math.min(Math.max(Math.round(wanted), 0), steps.length - 1);
    const [step, isNear] = [steps[index], Math.abs(index - this.#index) === 1];
    const { verdict } = step;
    this.#table.draw(this.#states[index], { still: !isNear });
    this.#table.pointAt(verdict ? [verdict.seat] : []);
    this.#table.mark({
      selected: verdict?.kind === "discard" ? verdict.chosen : [],
      advised: verdict && verdict.grade !== "best" ? verdict.best : [],
    });
    this.#chart.show(index);
    fill(
      this.#dealLabel,
      t("Deal {deal} of {deals}", { deal: step.deal, deals: steps.at(-1)?.deal ?? 0 }),
    );
    fill(this.#comment, this.#commentOn(index));
    for (const [n, control] of this.#buttons.entries()) {
      update(control, { "aria-disabled": index === (n < 2 ? 0 : steps.length - 1) });
    }
    if (index !== this.#index) {
      const judged = verdict ? [`${gradeName(verdict.grade)}.`, ...verdict.reasons] : [];
      announce([step.text, ...judged, ...step.story].join(" "));
    }
    this.#index = index;
    this.#onMove(index);
    if (!reveal) return;
    this.element.focus({ preventScroll: true });
    this.#reveal();
  }

  #reveal() {
    this.#table.element.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
  }

  /** @param {number} index */
  #commentOn(index) {
    const { steps, deals, seat } = this.#review;
    const { text, aside, story, verdict, deal, kind } = steps[index];
    const endsDeal = kind === "show" && steps[index + 1]?.kind !== "show";
    const summary = endsDeal && deals.find(({ number }) => number === deal)?.summary;
    const closing = summary ? [summary] : [];
    return [
      paragraph([text], "replay-text"),
      verdict && verdictCard(verdict, aside),
      story.length + closing.length > 0 && paragraph([...story, ...closing], "notice"),
      h(
        "p",
        { class: "row" },
        verdict?.seat === seat && isError(verdict.grade) && retryButton(verdict),
        playOnButton(this.#review, index),
      ),
    ];
  }

  /** @param {1 | -1} direction */
  #toDeal(direction) {
    const { steps } = this.#review;
    const starts = steps.flatMap(({ kind }, index) => (kind === "deal" ? [index] : []));
    const later = starts.find((index) => index > this.#index) ?? steps.length;
    this.go(direction > 0 ? later : (starts.findLast((index) => index < this.#index) ?? 0));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction || event.altKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    // The comment is about to be replaced, and the focus must not go with it.
    if (this.#comment.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.go(this.#index + direction);
  }
}

/**
 * A discard is shown still in the hand, and a count's last card still on the pile.
 * @param {Review} review
 */
function statesOf({ steps, seats }) {
  let state = emptyState(seats.length, { open: true });
  return steps.map(({ kind, events: sent, unseen }) => {
    const events = sent.map((event) =>
      event.kind === "shown"
        ? { ...event, cards: event.cards.filter((card) => !unseen.includes(card)) }
        : event,
    );
    const end = events.findIndex((event) => event.kind === "count_ended");
    const shown = kind === "discard" ? [] : events.slice(0, end < 0 ? undefined : end);
    const seen = shown.reduce(advance, state);
    state = events.reduce(advance, state);
    return seen;
  });
}
