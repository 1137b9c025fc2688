// Plays back a game's events on a table, one after another, at the reader's pace.
import { button } from "../core/controls.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { pause, unlessSkipped } from "../core/pace.js";
import { settings } from "../core/settings.js";
import { stopSpeaking } from "../core/speech.js";
import { afterReading } from "./automatic.js";
import { countHand, countsHand, displayEvent, restoreCaption } from "./event-display.js";
import { unlessRepeated } from "./presses.js";
import { advance, emptyState } from "./state.js";

/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/**
 * @typedef {object} PlaybackHooks
 * @property {(event: TableEvent) => void} [onEvent] An event is being shown.
 * @property {(event: TableEvent) => unknown} [afterEvent] Awaited once it has been shown.
 * @property {boolean} [followsSettings] Continue may be left to the settings.
 * @property {() => boolean} hasMoveToMake Whether the reader has a move to make after the last event.
 * @property {() => void} onDone
 */

const SOCIAL = ["joined", "left", "ready", "stood_in", "returned", "withdrew", "said", "rematch"];
const CLEAR_THE_SHOW = ["shown", "dealt", "ended"];
const WINNING_PEG_MS = 1200;

/** @param {TableEvent} event */
export const isSocial = (event) => SOCIAL.includes(event.kind);

/**
 * Whether an event makes whatever is still waiting to be shown pointless.
 * @param {TableEvent} event
 */
function cancelsQueue(event) {
  return event.kind === "ended"
    ? !!(event.resigned ?? event.out_of_time)
    : ["game", "taken_back"].includes(event.kind);
}

export class Playback {
  /** @type {TableEvent[]} What led to the state that is drawn. */
  #past = [];
  /** @type {TableEvent[]} */
  #queue = [];
  /** @type {AbortController | null} */
  #run = null;
  #skip = new AbortController();
  /** @type {Promise<unknown>} The display of the last event, which a move need not wait for. */
  #displaying = Promise.resolve();
  #table;
  #hooks;

  /**
   * @param {import("./table.js").Table} table
   * @param {PlaybackHooks} hooks
   */
  constructor(table, hooks) {
    this.#table = table;
    this.#hooks = hooks;
    table.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.skip());
    table.onTapMiddle = () => this.skip();
  }

  get isPlaying() {
    return this.#run !== null;
  }

  /** Resolves when the last event has been said, which a move on offer does not wait for. */
  get lastEventSaid() {
    return this.#displaying;
  }

  /**
   * @param {TableEvent[]} events
   * @param {number} seen Those up to this number are applied with no animation.
   */
  add(events, seen) {
    for (const event of events.filter((each) => !isSocial(each) || each.n <= seen))
      this.#queue.push(event);
    const last = this.#queue.findLastIndex((event) => event.n <= seen || cancelsQueue(event));
    if (last >= 0) this.#jump(this.#queue.splice(0, last + 1), seen);
    // Social events are not queued behind those of the game.
    for (const event of events.filter((each) => isSocial(each) && each.n > seen)) {
      this.#record(event);
      announce(event.text);
    }
    if (!this.#run) this.#play();
  }

  /** Skips to the next prompt. */
  skip() {
    if (this.#run) this.#skip.abort();
    else this.#stopCalls();
  }

  stop() {
    this.#run?.abort();
    this.#run = null;
    this.skip();
    stopSpeaking();
  }

  /**
   * Goes straight to the state after some events.
   * @param {TableEvent[]} events
   * @param {number} seen
   */
  #jump(events, seen) {
    const table = this.#table;
    const latest = events[events.length - 1];
    this.stop();
    for (const event of events) this.#record(event);
    table.offer(null);
    table.draw(this.#past.reduce(advance, emptyState(table.state.hands.length)), {
      still: latest.n <= seen,
    });
    restoreCaption(table, this.#past);
    if (latest.n > seen) announce(latest.text);
  }

  /** @param {TableEvent} event */
  #record(event) {
    if (event.kind === "game") this.#past = [];
    if (event.kind === "taken_back") this.#past = this.#past.filter(({ n }) => n <= event.to);
    else if (!isSocial(event)) this.#past.push(event);
    this.#hooks.onEvent?.(event);
  }

  async #play() {
    const run = new AbortController();
    this.#run = run;
    while (this.#queue.length) {
      const [event] = this.#queue;
      await this.#displaying;
      if (!run.signal.aborted) await this.#waitBefore(event, run.signal);
      if (!run.signal.aborted) await this.#show(/** @type {TableEvent} */ (this.#queue.shift()));
      if (!run.signal.aborted) await this.#hooks.afterEvent?.(event);
      if (run.signal.aborted) return;
    }
    this.#run = null;
    if (this.#skip.signal.aborted) this.#stopCalls();
    this.#hooks.onDone();
  }

  /**
   * @param {TableEvent} event
   * @param {AbortSignal} stopped
   */
  async #waitBefore({ kind }, stopped) {
    if (this.#table.state.shown && CLEAR_THE_SHOW.includes(kind))
      await this.#waitForContinue(stopped);
    else if (kind === "ended") await pause(WINNING_PEG_MS, this.#skip.signal);
  }

  /** @param {TableEvent} event */
  async #show(event) {
    const isCount = countsHand(this.#table, event);
    this.#record(event);
    announce([event.text, ...event.notes].join(" ").trim());
    if (isCount) {
      const onSkip = unlessRepeated(() => this.skip());
      // Continue is in its place already, so that a late tap on Skip does not land on it.
      const buttons = [button(t("Skip"), onSkip, { icon: "skip" }), button(t("Continue"), null)];
      this.#table.moves.prompt("skip", buttons);
    }
    this.#displaying = displayEvent(this.#table, event, this.#skip.signal);
    if (isCount || this.#queue.length || !this.#hooks.hasMoveToMake()) await this.#displaying;
  }

  /**
   * A counted hand stays on the table until the reader has done with it.
   * @param {AbortSignal} stopped
   */
  async #waitForContinue(stopped) {
    const stay = new AbortController();
    const countAgain = () => {
      stay.abort();
      this.#countAgain();
    };
    const isFarBehind = this.#queue.filter(({ kind }) => kind === "dealt").length > 1;
    const other = isFarBehind
      ? button(t("Skip to now"), () => this.catchUp())
      : button(t("Count it again"), unlessRepeated(countAgain));
    const dismissed = new Promise((resolve) => {
      const onContinue = unlessRepeated(() => resolve(null));
      this.#table.moves.prompt("continue", [
        other,
        button(t("Continue"), onContinue, { kind: "primary" }),
      ]);
      if (!this.#hooks.followsSettings || !settings.autoContinue) return;
      const reading = afterReading(this.#table.caption.explanations, stay.signal);
      reading.then(() => stay.signal.aborted || resolve(null));
    });
    await unlessSkipped(dismissed, stopped);
    stay.abort();
    if (stopped.aborted) return;
    this.#table.offer(null);
    this.#stopCalls();
  }

  #stopCalls() {
    this.#skip.abort();
    this.#skip = new AbortController();
  }

  async #countAgain() {
    this.#stopCalls();
    const { signal } = this.#skip;
    const count = this.#past.findLast((event) => countsHand(this.#table, event));
    await this.#displaying;
    if (!count || signal.aborted) return;
    this.#displaying = countHand(this.#table, count, signal);
    await this.#displaying;
    if (!signal.aborted) restoreCaption(this.#table, this.#past);
  }

  /** Goes straight to the newest event. */
  catchUp() {
    if (!this.#queue.length) return this.skip();
    this.#jump(this.#queue.splice(0), 0);
    this.#play();
  }
}
