// The game on the table, all cards face up, a moment at a time.
import { iconButton } from "../core/controls.js";
import { fill, h, prefersStillness, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { advance, emptyScene } from "../table/scene.js";
import { Table } from "../table/table.js";
import { verdictCard } from "../teach/verdict.js";
import { gradeName, isError, paragraph } from "../teach/words.js";
import { Chart } from "./chart.js";
import { retryButton } from "./retry.js";

/** @typedef {import("./types.js").Review} Review */

export class Replay {
  #place = 0;
  #comment = h("div", { class: "replay-comment stack" });
  #where = h("span", { class: "replay-where" });
  #review;
  #onMove;
  #scenes;
  #table;
  #chart;
  #buttons;

  /**
   * @param {Review} review
   * @param {(place: number) => void} onMove
   */
  constructor(review, onMove) {
    this.#review = review;
    this.#onMove = onMove;
    this.#scenes = scenesOf(review);
    this.#table = new Table(review, { embedded: true });
    this.#chart = new Chart(review, (place) => this.go(place));
    this.#buttons = [
      iconButton("first", t("Back a deal"), () => this.#toDeal(-1)),
      iconButton("back", t("Step back"), () => this.go(this.#place - 1)),
      iconButton("next", t("Step forward"), () => this.go(this.#place + 1)),
      iconButton("skip", t("Forward a deal"), () => this.#toDeal(1)),
    ];
    const [first, back, next, skip] = this.#buttons;
    next.classList.add("replay-next");
    const controls = h("div", { class: "replay-controls" }, first, back, this.#where, next, skip);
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
   * @param {number} wanted A place among the steps.
   * @param {{reveal?: boolean}} [options] Scrolls to the table, and takes the focus there.
   */
  go(wanted, { reveal = false } = {}) {
    const { steps } = this.#review;
    const place = Math.min(Math.max(Math.round(wanted), 0), steps.length - 1);
    const [step, isNear] = [steps[place], Math.abs(place - this.#place) === 1];
    const { verdict } = step;
    this.#table.draw(this.#scenes[place], { still: !isNear });
    this.#table.pointAt(verdict ? [verdict.seat] : []);
    this.#table.mark({
      selected: verdict?.kind === "discard" ? verdict.chosen : [],
      advised: verdict && verdict.grade !== "best" ? verdict.best : [],
    });
    this.#chart.show(place);
    fill(
      this.#where,
      t("Deal {deal} of {deals}", { deal: step.deal, deals: steps.at(-1)?.deal ?? 0 }),
    );
    fill(this.#comment, this.#commentOn(place));
    for (const [n, control] of this.#buttons.entries()) {
      update(control, { "aria-disabled": place === (n < 2 ? 0 : steps.length - 1) });
    }
    if (place !== this.#place) {
      const judged = verdict ? [`${gradeName(verdict.grade)}.`, ...verdict.reasons] : [];
      announce([step.text, ...judged, ...step.story].join(" "));
    }
    this.#place = place;
    this.#onMove(place);
    if (!reveal) return;
    this.element.focus({ preventScroll: true });
    this.#reveal();
  }

  #reveal() {
    this.#table.element.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
  }

  /** @param {number} place */
  #commentOn(place) {
    const { steps, deals } = this.#review;
    const { text, aside, story, verdict, deal, kind } = steps[place];
    const endsDeal = kind === "show" && steps[place + 1]?.kind !== "show";
    const closing = endsDeal ? [deals.find(({ number }) => number === deal)?.summary ?? ""] : [];
    return [
      paragraph([text], "replay-text"),
      verdict && verdictCard(verdict, aside),
      verdict && isError(verdict.grade) && h("p", null, retryButton(verdict)),
      story.length + closing.length > 0 && paragraph([...story, ...closing], "notice"),
    ];
  }

  /** @param {1 | -1} way */
  #toDeal(way) {
    const { steps } = this.#review;
    const starts = steps.flatMap(({ kind }, place) => (kind === "deal" ? [place] : []));
    const later = starts.find((place) => place > this.#place) ?? steps.length;
    this.go(way > 0 ? later : (starts.findLast((place) => place < this.#place) ?? 0));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way || event.altKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    // The comment is about to be replaced, and the focus must not go with it.
    if (this.#comment.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.go(this.#place + way);
  }
}

/**
 * A discard is shown still in the hand, and a count's last card still on the pile.
 * @param {Review} review
 */
function scenesOf({ steps, seats }) {
  let scene = emptyScene(seats.length, { open: true });
  return steps.map(({ kind, events }) => {
    const end = events.findIndex((event) => event.kind === "count_ended");
    const shown = kind === "discard" ? [] : events.slice(0, end < 0 ? undefined : end);
    const seen = shown.reduce(advance, scene);
    scene = events.reduce(advance, scene);
    return seen;
  });
}
