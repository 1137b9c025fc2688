// Several people at one device. The table's connection brings only what all may see; a seat's own
// view is fetched when its owner asks for it, and is dropped as soon as they stop looking.
import { requestWithRetry } from "../api/request.js";
import { randomHex } from "../api/secrets.js";
import { tablePath } from "../api/tables.js";
import { toastError } from "../core/notices.js";

/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {import("../api/types.js").View} View */

// Everyone watches these, so the hand is put away first.
const FOR_ALL = ["game", "dealt", "shown", "ended"];

/** It stands in for the table's connection, whose view has no seat. */
export class SharedDevice {
  /** @type {View | null} That of the person who is looking. */
  #own = null;
  /** Aborts whenever a reply that is on its way may no longer be shown. */
  #looking = new AbortController();
  #isMoving = false;
  #connection;
  #onUpdate;

  /**
   * @param {import("../api/connection.js").TableConnection} connection
   * @param {(view: View, events: TableEvent[]) => void} onUpdate As the connection's. When the
   *   view's seat changes, the events are given again, as the new reader sees them.
   * @param {AbortSignal} signal
   */
  constructor(connection, onUpdate, signal) {
    this.#connection = connection;
    this.#onUpdate = onUpdate;
    // Whoever picks the device up next may be someone else.
    document.addEventListener("visibilitychange", () => this.hide(), { signal });
    addEventListener("pagehide", () => this.hide(), { signal });
    signal.addEventListener("abort", () => this.#forget());
  }

  get view() {
    return this.#own ?? this.#connection.view;
  }

  get events() {
    return this.#connection.events;
  }

  get #common() {
    return /** @type {View} */ (this.#connection.view);
  }

  /** @param {TableEvent[]} events The connection's newest. */
  update(events) {
    if (!this.#own) this.#onUpdate(this.#common, events);
    else if (!this.#isMoving) this.#catchUp().catch(toastError);
  }

  /** @param {number} seat */
  async look(seat) {
    this.hide();
    const { signal } = this.#looking;
    // The earlier deals are left out, since telling them again takes time.
    const dealt = this.events.findLast(({ kind }) => kind === "dealt");
    const view = await this.#request(seat, "", dealt ? dealt.n - 1 : 0);
    if (signal.aborted || view.game !== this.#common.game) return;
    this.#own = view;
    this.#onUpdate(view, view.events);
    await this.#catchUp();
  }

  hide() {
    if (this.#forget()) this.#onUpdate(this.#common, this.events);
  }

  /** @param {import("../api/types.js").Action} action */
  act(action) {
    return this.#own ? this.#move("/actions", { action }) : this.#connection.act(action);
  }

  resign() {
    return this.#move("/resign", {});
  }

  takeBack() {
    return this.#connection.takeBack();
  }

  /**
   * The hand stays up only if its owner has to move again at once.
   * @param {string} route
   * @param {object} fields
   */
  async #move(route, fields) {
    const [own, { signal }] = [this.#own, this.#looking];
    if (!own?.seat) return;
    this.#isMoving = true;
    try {
      const body = { id: randomHex(12), ...fields };
      const view = await this.#request(own.seat, route, own.last_event, body);
      const goesOn = view.actions.length > 0 && !isForAll(view);
      // If this fails, the hand is put away all the same, and the connection catches up later.
      const isBehind = !goesOn && this.#common.version < view.version;
      if (isBehind) await this.#connection.refresh().catch(() => {});
      if (signal.aborted) return;
      if (goesOn) this.#show(view);
      else this.hide();
    } finally {
      this.#isMoving = false;
    }
    await this.#catchUp();
  }

  /** Brings in what has happened while somebody was looking, such as a computer's throw. */
  async #catchUp() {
    const [own, { signal }] = [this.#own, this.#looking];
    if (!own?.seat || own.version >= this.#common.version) return;
    if (own.game !== this.#common.game) return this.hide();
    const view = await this.#request(own.seat, "", own.last_event);
    if (signal.aborted || this.#isMoving) return;
    if (isForAll(view)) this.hide();
    else this.#show(view);
  }

  /** @param {View} view A later one of the seat that is looking. */
  #show(view) {
    const shown = /** @type {View} */ (this.#own);
    if (view.version <= shown.version) return;
    this.#own = view;
    this.#onUpdate(
      view,
      view.events.filter(({ n }) => n > shown.last_event),
    );
  }

  /** Returns whether anybody was looking. */
  #forget() {
    this.#looking.abort();
    this.#looking = new AbortController();
    if (!this.#own) return false;
    this.#own = null;
    // The log, the advice and what a screen reader was told may all name the cards.
    for (const sheet of document.querySelectorAll("dialog")) sheet.close();
    for (const id of ["announcer", "toasts"]) document.getElementById(id)?.replaceChildren();
    return true;
  }

  /**
   * @param {number} seat
   * @param {string} route
   * @param {number} after
   * @param {object} [body]
   * @returns {Promise<View>}
   */
  #request(seat, route, after, body) {
    const { table } = this.#common;
    const query = `?as_seat=${seat}&after=${after}`;
    return requestWithRetry(tablePath(table) + route + query, { table, body });
  }
}

/** @param {View} view */
function isForAll({ events }) {
  return events.some(({ kind }) => FOR_ALL.includes(kind));
}
