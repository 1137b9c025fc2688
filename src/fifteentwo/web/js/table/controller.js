// Runs a game on a table: plays back its events, and then offers the reader's moves.
import { fill } from "../core/dom.js";
import { announce, toastError } from "../core/notices.js";
import { beforeForcedMove, forcedMove } from "./automatic.js";
import { isSocial, Playback } from "./playback.js";
import { Table } from "./table.js";

/** @typedef {import("../api/types.js").Action} Action */
/** @typedef {import("../api/types.js").View} View */
/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/**
 * @typedef {object} ControllerHooks
 * @property {(action: Action) => Promise<unknown>} act Makes the move, and calls `update` before
 *   it resolves.
 * @property {boolean} [followsSettings] Forced moves and Continue may be left to the settings.
 * @property {(table: Table) => void} [onTable] A new table was created, whose slots are empty.
 * @property {(event: TableEvent) => void} [onEvent] An event is being shown.
 * @property {(event: TableEvent) => unknown} [afterEvent] Awaited once it has been shown.
 * @property {(view: View) => void} [onIdle] All has been shown, and any moves are on offer.
 * @property {() => void} [onBusy] They no longer are.
 */

export class TableController {
  /** @type {Table | null} Null until the first update. */
  table = null;
  /** @type {Playback | null} */
  #playback = null;
  /** @type {View | null} */
  #view = null;
  #isOffering = false;
  #isActing = false;
  /** A forced card that was taken back must stay back, or no earlier move could be reached. */
  #isTakenBack = false;
  #forcedMove = new AbortController();
  #root;
  #hooks;

  /**
   * @param {HTMLElement} root
   * @param {ControllerHooks} hooks
   */
  constructor(root, hooks) {
    this.#root = root;
    this.#hooks = hooks;
  }

  /**
   * @param {View} view
   * @param {TableEvent[]} events Those not given before.
   * @param {number} [seen] The events up to this number are applied with no animation.
   */
  update(view, events, seen = 0) {
    if (!this.table || view.seat !== this.#view?.seat) this.#createTable(view);
    this.#view = view;
    this.table?.setNames(view);
    const latest = events.findLast((event) => !isSocial(event));
    if (latest) this.#isTakenBack = latest.kind === "taken_back";
    // Someone else's discard leaves the reader to go on choosing theirs.
    const keepsOffer = (/** @type {TableEvent} */ event) =>
      isSocial(event) || (event.kind === "discarded" && event.seat !== view.seat);
    if (!events.every(keepsOffer) || !view.actions.length) this.#cancelOffer();
    this.#playback?.add(events, seen);
  }

  /** Skips all that has still to be shown. */
  catchUp() {
    if (this.#playback?.isPlaying) this.#playback.catchUp();
  }

  close() {
    this.#forcedMove.abort();
    this.#playback?.stop();
    this.#playback = null;
    this.table?.offer(null);
  }

  /** @param {View} view */
  #createTable(view) {
    this.close();
    this.#isOffering = false;
    const table = new Table(view);
    if (this.table) this.table.element.replaceWith(table.element);
    else fill(this.#root, table.element);
    table.draw(table.state);
    this.table = table;
    this.#playback = new Playback(table, {
      ...this.#hooks,
      hasMoveToMake: () => !!this.#view?.actions.length,
      onDone: () => this.#onIdle(),
    });
    this.#hooks.onTable?.(table);
  }

  #cancelOffer() {
    // While events play, the buttons on the table are the playback's own.
    if (this.#playback?.isPlaying && !this.#isOffering) return;
    this.#isOffering = false;
    this.#forcedMove.abort();
    this.table?.offer(null);
    this.table?.mark({});
    this.#hooks.onBusy?.();
  }

  /** @param {boolean} [hasFailed] The last move did not get through. */
  #onIdle(hasFailed = false) {
    const [table, view] = [this.table, this.#view];
    if (!table || !view || this.#isActing || this.#playback?.isPlaying !== false) return;
    const [first] = view.actions;
    table.pointAt(view.waiting_for);
    if (this.#isOffering) {
      table.moves.setStatus(view.status);
    } else if (first?.kind === "ready" && !hasFailed) {
      // Being ready is no decision: it only carries this browser's share of the shuffle.
      this.#act(first);
    } else {
      this.#isOffering = !!first;
      table.offer(view, (action) => this.#act(action));
      if (view.phase !== "over") announce(view.status);
      this.#hooks.onIdle?.(view);
      if (this.#hooks.followsSettings && !hasFailed && !this.#isTakenBack) this.#moveIfForced(view);
    }
  }

  /** @param {View} view */
  async #moveIfForced(view) {
    const action = forcedMove(view);
    if (!action) return;
    this.#forcedMove = new AbortController();
    const { signal } = this.#forcedMove;
    await this.#playback?.lastEventSaid;
    await beforeForcedMove(signal);
    if (!signal.aborted) await this.#act(action);
  }

  /** @param {Action} action */
  async #act(action) {
    this.#cancelOffer();
    if (!this.#playback?.isPlaying) this.#playback?.skip();
    this.#isActing = true;
    let hasFailed = false;
    try {
      await this.#hooks.act(action);
    } catch (error) {
      toastError(error);
      hasFailed = true;
    }
    this.#isActing = false;
    this.#onIdle(hasFailed);
  }
}
