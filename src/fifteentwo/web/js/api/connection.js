// One reader's line to one table: every event once and in order, and all that a seat can do.

import { LiveSocket } from "./live-socket.js";
import { ApiError, request, requestWithRetry } from "./request.js";
import { forgetSeat, pledge, profileSecret, randomHex, seatToken, storeSeat } from "./secrets.js";
import { tablePath } from "./tables.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").TableEvent} TableEvent */

/**
 * @typedef {object} TableHandlers
 * @property {(view: View, events: TableEvent[]) => void} onUpdate The newest view, and the events
 *   not yet delivered. The first call has all the events of the current game.
 * @property {(presence: import("./types.js").Presence) => void} [onPresence]
 * @property {(online: boolean) => void} [onOnline] Called when the line is lost or back.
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
  #closed = false;
  #table;
  #handlers;
  #line;

  /**
   * Sentences come in the page's language; to change it, close this and open another.
   * @param {string} table
   * @param {TableHandlers} handlers
   */
  constructor(table, handlers) {
    this.#table = table;
    this.#handlers = handlers;
    this.#line = new LiveSocket(`${tablePath(table)}/live`, {
      greeting: () => ({
        token: seatToken(table),
        profile: profileSecret(),
        lang: document.documentElement.lang,
        after: this.#lastEvent,
      }),
      onMessage: (message) => this.#hear(message),
      onDrop: () => this.#poll(),
    });
  }

  /** @param {import("./types.js").Action} action */
  act(action) {
    const first = this.view && (action.kind === "cut" || action.kind === "ready");
    const entropy = first && this.view ? { entropy: pledge(this.view).entropy } : {};
    return this.#post("actions", { action: { ...action, ...entropy } });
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
    storeSeat(await requestWithRetry(`${tablePath(this.#table)}/seats`, { body: { name, seat } }));
    this.#startAfresh();
    await this.#fetch();
  }

  /** Gives up the seat at a table that is still filling, and closes this connection. */
  async leave() {
    await request(`${tablePath(this.#table)}/seats`, { method: "DELETE", table: this.#table });
    forgetSeat(this.#table);
    this.close();
  }

  close() {
    this.#closed = true;
    this.#line.close();
  }

  /**
   * The id makes it safe to send again when a reply is lost.
   * @param {string} route
   * @param {object} [body]
   */
  async #post(route, body = {}) {
    const path = `${tablePath(this.#table)}/${route}?after=${this.#lastEvent}`;
    this.#deliver(
      await requestWithRetry(path, { table: this.#table, body: { id: randomHex(12), ...body } }),
    );
  }

  async #fetch() {
    const [table, token] = [this.#table, seatToken(this.#table)];
    const view = await request(`${tablePath(table)}?after=${this.#lastEvent}`, { table });
    // A view that was asked for before joining is a spectator's.
    if (token === seatToken(table)) this.#deliver(view);
  }

  /** The reader's seat has changed, so the game must be told again. */
  #startAfresh() {
    this.view = null;
    this.events = [];
    this.#lastEvent = 0;
    this.#line.reopen();
  }

  /** Between attempts to reconnect. It keeps a game going where a proxy bars WebSockets. */
  async #poll() {
    try {
      await this.#fetch();
      this.#setOnline(true);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#refused(error);
    }
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "refusal") {
      this.#refused(new ApiError(message.status, message));
      return;
    }
    this.#setOnline(true);
    if (message.type === "view") this.#deliver(message.view);
    if (message.type === "presence") this.#handlers.onPresence?.(message.presence);
  }

  /** @param {ApiError} error */
  #refused(error) {
    if (this.#closed) return;
    if (error.isTransient || error.status === 408 || error.status === 429) {
      this.#setOnline(false);
    } else if (error.code === "not-your-seat" && seatToken(this.#table)) {
      // The seat was given up on another device. The link still lets one watch, or join again.
      forgetSeat(this.#table);
      this.#startAfresh();
    } else {
      this.close();
      this.#handlers.onRefused?.(error);
    }
  }

  /** @param {View} view Replies and live updates overlap, and may arrive in either order. */
  #deliver(view) {
    if (this.#closed) return;
    if (this.view && view.seat !== this.view.seat && view.version >= this.view.version) {
      this.#startAfresh();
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
    if (this.#closed || online === this.#online) return;
    this.#online = online;
    this.#handlers.onOnline?.(online);
  }
}
