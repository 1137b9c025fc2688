// One reader's connection to one table: every event once and in order, and all that a seat can do.

import { backUpProfile } from "./profile-backup.js";
import { ApiError, request, requestWithRetry } from "./request.js";
import { forgetSeat, profileSecret, randomHex, seatToken, storeSeat } from "./secrets.js";
import { markAccepted, prepareInputs } from "./shuffle-inputs.js";
import { tablePath } from "./tables.js";
import { transport } from "./transport.js";

// No request here waits for the engine.
const TIMEOUT_MS = 10_000;
const POLL_MS = 1500;

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").TableEvent} TableEvent */

/**
 * @typedef {object} TableHandlers
 * @property {(view: View, events: TableEvent[]) => void} onUpdate The newest view, and the events
 *   not yet delivered. The first call has all the events of the current game.
 * @property {(presence: import("./types.js").Presence) => void} [onPresence]
 * @property {(online: boolean) => void} [onOnline] Called when the connection is lost or back.
 * @property {(error: ApiError) => void} [onRefused] There is no such table or seat; this is final.
 */

/** Each method that asks for something resolves after its update was delivered, or rejects. */
export class TableConnection {
  /** @type {View | null} */
  view = null;
  /** @type {TableEvent[]} The events of the current game, as they were delivered. */
  events = [];
  #lastEvent = 0;
  #online = true;
  #isJoining = false;
  #isPolling = false;
  #closing = new AbortController();
  #table;
  #handlers;
  #socket;

  /**
   * Sentences come in the page's language; to change it, close this and open another.
   * @param {string} table
   * @param {TableHandlers} handlers
   */
  constructor(table, handlers) {
    this.#table = table;
    this.#handlers = handlers;
    const { signal } = this.#closing;
    const firstMessage = () => ({
      token: seatToken(table),
      profile: profileSecret(),
      lang: document.documentElement.lang,
      after: this.#lastEvent,
    });
    const onDrop = (/** @type {boolean} */ wasLive) => {
      if (wasLive) this.#setOnline(false);
      this.#poll();
    };
    const onMessage = (/** @type {any} */ message) => this.#receive(message);
    const path = `${tablePath(table)}/live`;
    this.#socket = transport.openLive(path, { firstMessage, onMessage, onDrop }, signal);
    const poller = setInterval(() => this.#poll(), POLL_MS);
    signal.addEventListener("abort", () => clearInterval(poller));
    // Another tab has taken a seat here, given it up, or replaced the private link.
    const isAboutSeat = (/** @type {string | null} */ key) =>
      key?.endsWith(`.token.${table}`) || key?.endsWith(".profile");
    addEventListener("storage", ({ key }) => isAboutSeat(key) && this.#restart(), { signal });
  }

  /** @param {import("./types.js").Action} action */
  async act(action) {
    const view = this.view;
    if (!view || (action.kind !== "cut" && action.kind !== "ready")) {
      return this.#post("actions", { action });
    }
    const inputs = prepareInputs(view);
    try {
      await this.#post("actions", { action: { ...action, entropy: inputs.entropy } });
      if (this.view?.game === view.game) markAccepted(view, inputs);
    } catch (error) {
      if (!(error instanceof ApiError) || error.isTransient) throw error;
      // It is no fault if another tab or device has just made the same first move.
      await this.refresh();
      if (this.view?.actions.some(({ kind }) => kind === action.kind)) throw error;
    }
  }

  takeBack() {
    return this.#post("take-back");
  }

  resign() {
    return this.#post("resign");
  }

  /** Asks for the next game, of this match or a new one. It starts once every person has. */
  rematch(sameCards = false) {
    return this.#post("rematch", { same_cards: sameCards });
  }

  /** @param {string} phrase One of `Choices.phrases`. */
  say(phrase) {
    return this.#post("phrases", { phrase });
  }

  /** @param {number} seat One of `Presence.gone`, or a free seat to give to a computer. */
  standIn(seat) {
    return this.#post("stand-ins", { seat });
  }

  /**
   * Takes the next free seat. The next update has the game's events again, as that seat sees them.
   * @param {string} name
   * @param {number} [seat] A particular free seat.
   */
  async join(name, seat) {
    // The socket may announce the game's start, as to a spectator, before the reply gives the seat.
    this.#isJoining = true;
    try {
      storeSeat(await requestWithRetry(...this.#call("/seats", { body: { name, seat } })));
    } finally {
      this.#isJoining = false;
      this.#restart();
    }
    await this.refresh();
  }

  /** Gives up the seat at a table that is still filling, and closes this connection. */
  async leave() {
    await request(...this.#call("/seats", { method: "DELETE" }));
    forgetSeat(this.#table);
    this.close();
  }

  close() {
    this.#closing.abort();
  }

  get #isClosed() {
    return this.#closing.signal.aborted;
  }

  /**
   * The arguments for a request to this table.
   * @param {string} route
   * @param {import("./request.js").RequestOptions} options
   * @returns {Parameters<typeof request>}
   */
  #call(route, options) {
    return [
      tablePath(this.#table) + route,
      { table: this.#table, timeout: TIMEOUT_MS, ...options },
    ];
  }

  /**
   * The id makes it safe to send again when a reply is lost.
   * @param {string} route
   * @param {object} [fields]
   */
  async #post(route, fields = {}) {
    const body = { id: randomHex(12), ...fields };
    const call = this.#call(`/${route}?after=${this.#lastEvent}`, { body });
    this.#deliver(await requestWithRetry(...call));
  }

  /** Asks for the newest view, and delivers it. */
  async refresh() {
    const token = seatToken(this.#table);
    // Until the first view there is nothing on the screen, so the reader is told if it is late.
    const background = this.view !== null;
    const view = await request(...this.#call(`?after=${this.#lastEvent}`, { background }));
    // A view that was asked for before joining is a spectator's.
    if (token === seatToken(this.#table)) this.#deliver(view);
  }

  /** Asks for the whole game again, as when the reader's seat has changed. */
  #restart() {
    this.view = null;
    this.events = [];
    this.#lastEvent = 0;
    this.#socket.reopen();
  }

  /** Does the socket's work while there is none, as where a proxy bars WebSockets. */
  async #poll() {
    if (this.#socket.isLive || this.#isPolling || this.#isClosed) return;
    this.#isPolling = true;
    try {
      await this.refresh();
      const presence = await request(...this.#call("/presence", { background: true })).catch(
        () => null,
      );
      this.#setOnline(true);
      if (presence && !this.#socket.isLive) this.#receive({ type: "presence", presence });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!this.#socket.isLive) this.#refused(error);
    } finally {
      this.#isPolling = false;
    }
  }

  /** @param {any} message */
  #receive(message) {
    if (this.#isClosed) return;
    if (message.type === "refusal") return this.#refused(new ApiError(message.status, message));
    this.#setOnline(true);
    if (message.type === "view") this.#deliver(message.view);
    if (message.type === "presence") this.#handlers.onPresence?.(message.presence);
  }

  /** @param {ApiError} error */
  #refused(error) {
    if (this.#isClosed) return;
    if (error.isTransient || error.status === 408 || error.status === 429) {
      this.#setOnline(false);
    } else if (error.code === "not-your-seat" && seatToken(this.#table)) {
      // The seat was given up on another device. The link still lets one watch, or join again.
      forgetSeat(this.#table);
      this.#restart();
    } else {
      this.close();
      this.#handlers.onRefused?.(error);
    }
  }

  /** @param {View} view Replies and live updates overlap, and may arrive in either order. */
  #deliver(view) {
    if (this.#isClosed || this.#isJoining) return;
    if (this.view && view.seat !== this.view.seat && view.version >= this.view.version) {
      // If the seat was lost with the private link, this is refused, and the reader is told.
      if (view.seat === null) backUpProfile();
      this.#restart();
      return;
    }
    if (this.view && view.version <= this.view.version) return;
    const events = view.events.filter((event) => event.n > this.#lastEvent);
    this.events = view.game === this.view?.game ? [...this.events, ...events] : events;
    this.view = view;
    this.#lastEvent = view.last_event;
    this.#handlers.onUpdate(view, events);
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (this.#isClosed || online === this.#online) return;
    this.#online = online;
    this.#handlers.onOnline?.(online);
  }
}
