// Counting aloud: each call is written, spoken when sound is on, and lights its cards.
import { fill, h } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { pause, unlessSkipped } from "../core/pace.js";
import { speak, stopSpeaking } from "../core/speech.js";
import { cardChips } from "./card.js";
import { CardRow } from "./card-row.js";

/** @typedef {import("../api/types.js").Call} Call */
/** @typedef {import("../api/types.js").Card} Card */
/**
 * @typedef {object} CaptionText
 * @property {Call[]} calls
 * @property {string[]} [notes]
 * @property {string} [text] Written when there are no calls.
 * @property {{text: string, isRight: boolean}} [verdict] On a claim; written above the calls.
 * @property {boolean} [itemised] The cards and points of each call are listed too.
 */

/**
 * Says some words, and waits for long enough to hear or read them.
 * @param {string} words
 * @param {AbortSignal} [skip]
 */
export async function sayAloud(words, skip) {
  if (skip?.aborted) return;
  await Promise.all([unlessSkipped(speak(words), skip), pause(650 + 25 * words.length, skip)]);
  if (skip?.aborted) stopSpeaking();
}

/** The calls of one count, written out as they are said, and then its notes. */
export class Caption {
  #verdict = h("p", { class: "caption-verdict" });
  #words = h("p", { class: "calls" });
  #notes = h("div", { class: "notes" });
  #items = h("div", { class: "caption-items" });
  element = h("div", { class: "caption" }, this.#verdict, this.#words, this.#notes, this.#items);
  /** @type {(cards: Card[]) => void} Pointing at a written call can light its cards again. */
  onPoint = () => {};

  /**
   * Writes it all at once, and returns each call's elements.
   * @param {CaptionText} [content] Left out, the caption is cleared.
   */
  write({ calls, notes = [], text, verdict, itemised } = { calls: [] }) {
    const parts = calls.map(({ text, cards, total }, n) => {
      const pointing = {
        onmouseenter: () => this.onPoint(cards),
        onmouseleave: () => this.onPoint([]),
      };
      const points = total - (calls[n - 1]?.total ?? 0);
      const item = itemised && points ? [h("span", pointing, cardChips(cards), `+${points}`)] : [];
      return [h("span", pointing, text), ...item];
    });
    fill(this.#verdict, verdict?.text).dataset.right = `${verdict?.isRight}`;
    fill(this.#words, calls.length ? parts.map(([words]) => words) : text);
    this.#words.classList.toggle("plain", !calls.length);
    fill(
      this.#notes,
      notes.map((note) => h("p", null, note)),
    );
    fill(
      this.#items,
      parts.map(([, item]) => item),
    );
    return parts;
  }

  /** The words that are written and not said. */
  get explanations() {
    return `${this.#verdict.textContent}${this.#notes.textContent}`;
  }

  /** @param {string} text A note to go under the caption. */
  add(text) {
    this.#notes.append(h("p", { class: "caption-verdict" }, text));
  }

  /**
   * @param {CaptionText} content
   * @param {(call: Call) => void} onCall
   * @param {AbortSignal} [skip] Finishes at once.
   */
  async readAloud(content, onCall, skip) {
    // All is laid out first and then revealed, so that no word moves while it is being read.
    const parts = this.write(content);
    const unsaid = [...parts.flat(), ...(content.itemised ? this.#notes.children : [])];
    /** @type {(elements: Element[], state: string) => void} */
    const set = (elements, state) => {
      for (const element of elements) element.className = state;
    };
    set(unsaid, "unsaid");
    for (const [n, call] of content.calls.entries()) {
      if (skip?.aborted) break;
      set(parts[n], "saying");
      onCall(call);
      await sayAloud(call.text, skip);
      set(parts[n], "");
    }
    set(unsaid, "");
  }
}

/** A hand and its starter, counted aloud. */
export class CountAloud {
  #row = new CardRow();
  #caption = new Caption();
  #skip = new AbortController();
  element = h("div", { class: "count-aloud" }, this.#row.element, this.#caption.element);

  /**
   * Resolves when the count is done or skipped. A new count skips the one before.
   * @param {CaptionText & {cards: Card[], starter?: Card | null}} count
   * @param {{onCall?: (call: Call) => void, signal?: AbortSignal}} [options]
   */
  async play(count, { onCall, signal } = {}) {
    this.skip();
    const own = new AbortController();
    this.#skip = own;
    const all = count.starter ? [...count.cards, count.starter] : count.cards;
    this.#row.show(count.cards, count.starter);
    this.#caption.onPoint = (cards) => this.#row.mark(highlight(cards, all));
    const words = count.text || count.calls.map((call) => call.text).join(", ");
    announce([words, ...(count.notes ?? [])].join(" "));
    /** @param {Call} call */
    const light = (call) => {
      this.#row.mark(highlight(call.cards, all));
      onCall?.(call);
    };
    signal?.addEventListener("abort", () => own.abort(), { signal: own.signal });
    if (signal?.aborted) own.abort();
    await this.#caption.readAloud({ itemised: true, ...count }, light, own.signal);
    if (this.#skip === own) this.#row.mark({});
  }

  skip() {
    this.#skip.abort();
  }
}

/**
 * The marks that pick some cards out from the rest.
 * @param {Card[]} lit
 * @param {Card[]} all
 */
export function highlight(lit, all) {
  return { lit, dim: lit.length ? all.filter((card) => !lit.includes(card)) : [] };
}
