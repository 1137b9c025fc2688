// Writes each tap down at once, and then asks the server what the board looks like.
import { ApiError, request } from "../api/request.js";
import { recall, remember } from "../core/store.js";

/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {import("./types.js").Notes} Notes */
/** @typedef {import("./types.js").Tap} Tap */

const NOTES = "kitchen";
const ANSWER = "kitchen-answer";
const RETRY_MS = 2000;
const SLOW_MS = 400;
const TIMEOUT_MS = 15_000;

/** @returns {Notes | null} */
export function keptNotes() {
  const notes = recall(NOTES, /** @type {Notes | null} */ (null));
  return notes?.version === 1 && notes.games?.length ? notes : null;
}

/**
 * @param {Notes} notes
 * @param {AbortSignal} [signal]
 */
async function ask({ setup, games }, signal) {
  const game = games[games.length - 1];
  const tally = await request("/api/kitchen/board", { body: { ...setup, ...game }, signal });
  return { game: games.length, taps: game.taps, tally };
}

/**
 * Replaces the kept match, unless the server cannot lay out the new one.
 * @param {Notes} notes
 */
export async function startAfresh(notes) {
  remember(ANSWER, await ask(notes));
  remember(NOTES, notes);
}

export class Notebook {
  answer = recall(ANSWER, /** @type {Answer | null} */ (null));
  #asking = new AbortController();
  #timer = 0;
  #handlers;
  #signal;

  /**
   * @param {Notes} notes
   * @param {object} handlers
   * @param {() => void} handlers.onChange
   * @param {(online: boolean) => void} handlers.onOnline
   * @param {(error: ApiError) => void} handlers.onRefused
   * @param {AbortSignal} signal
   */
  constructor(notes, handlers, signal) {
    this.notes = notes;
    this.#handlers = handlers;
    this.#signal = signal;
    addEventListener("online", () => this.refresh(), { signal });
    // Another tab may be pegging on the same board.
    addEventListener("storage", ({ key }) => key?.endsWith(NOTES) && this.refresh(), { signal });
  }

  get game() {
    return this.notes.games[this.notes.games.length - 1];
  }

  get canUndo() {
    return this.game.taps.length > 0 || this.notes.games.length > 1;
  }

  /** @param {Tap} tap */
  tap(tap) {
    this.#write(() => this.game.taps.push(tap));
  }

  /** @param {Omit<import("./types.js").Game, "taps">} start */
  nextGame(start) {
    this.#write(() => this.game.taps.length && this.notes.games.push({ ...start, taps: [] }));
  }

  /** Takes back the last tap, or else the start of this game. */
  undo() {
    this.#write(() => this.canUndo && (this.game.taps.pop() ?? this.notes.games.pop()));
  }

  async refresh() {
    this.#asking.abort();
    clearTimeout(this.#timer);
    if (this.#signal.aborted) return;
    this.notes = keptNotes() ?? this.notes;
    const asking = new AbortController();
    this.#asking = asking;
    // A slow answer must not make a tap look lost.
    this.#timer = setTimeout(() => this.#signal.aborted || this.#handlers.onChange(), SLOW_MS);
    const signal = AbortSignal.any([asking.signal, AbortSignal.timeout(TIMEOUT_MS)]);
    const outcome = await ask(structuredClone(this.notes), signal).catch((error) => error);
    if (asking.signal.aborted || this.#signal.aborted) return;
    clearTimeout(this.#timer);
    this.#hear(outcome);
  }

  /** @param {Answer | Error} outcome */
  #hear(outcome) {
    const isRefusal = outcome instanceof ApiError && !outcome.passing && outcome.status !== 429;
    const isOutage = outcome instanceof Error && !isRefusal;
    if (isRefusal) this.#handlers.onRefused(outcome);
    if (isOutage) this.#timer = setTimeout(() => this.refresh(), RETRY_MS);
    if (!(outcome instanceof Error)) {
      this.answer = outcome;
      remember(ANSWER, outcome);
    }
    this.#handlers.onOnline(!isOutage);
    this.#handlers.onChange();
  }

  /** @param {() => unknown} change */
  #write(change) {
    this.notes = keptNotes() ?? this.notes;
    change();
    remember(NOTES, this.notes);
    this.refresh();
  }
}
