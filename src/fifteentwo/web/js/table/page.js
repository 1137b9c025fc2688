// A game at one of the server's tables: connects the controller, the log and the toolbar.
import { TableConnection } from "../api/connection.js";
import { choices } from "../api/tables.js";
import { showConnection } from "../core/connection-notice.js";
import { fill } from "../core/dom.js";
import { toastError } from "../core/notices.js";
import { writeStored } from "../core/storage.js";
import { addMultiplayer } from "../online/multiplayer.js";
import { hideButton, offerHands } from "../together/hand-buttons.js";
import { SharedDevice } from "../together/shared-device.js";
import { Clock } from "./clock.js";
import { TableController } from "./controller.js";
import { showEnding } from "./ending.js";
import { lastSeen, saveLastSeen } from "./last-seen.js";
import { Log } from "./log.js";
import { isAlone } from "./names.js";
import { isSocial } from "./playback.js";
import { TABLE_STYLES } from "./table.js";
import { offerTeaching } from "./teach-button.js";
import { Toolbar } from "./toolbar.js";
import { closeVoiceOffer, offerVoice } from "./voice-offer.js";

/** @typedef {import("../api/types.js").View} View */
/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {import("./table.js").Table} Table */

export const styles = [
  ...TABLE_STYLES,
  "table-ending",
  "table-log",
  "teach",
  "online",
  "online-table",
  "guide",
];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { params: [id], signal }) {
  // A refusal can come at any time, and the router then shows it in place of the table.
  await new Promise((leave, refuse) => {
    const page = new TablePage(root, id, refuse);
    signal.addEventListener("abort", () => leave(page.close()));
  });
}

class TablePage {
  #log = new Log();
  /** Lasts while the reader keeps the same seat. */
  #seated = new AbortController();
  #turn = new AbortController();
  /** @type {Toolbar | null} */
  #toolbar = null;
  /** @type {Clock | null} */
  #clock = null;
  /** @type {Promise<Awaited<ReturnType<typeof addMultiplayer>> | void> | null} */
  #multiplayer = null;
  /** @type {import("../api/types.js").Presence | null} */
  #presence = null;
  /** @type {SharedDevice | null} Where several people take turns with this device. */
  #device = null;
  #open = new AbortController();
  #isEnded = false;
  #seen;
  #root;
  #controller;
  #connection;

  /**
   * @param {HTMLElement} root
   * @param {string} id
   * @param {(error: Error) => void} onRefused
   */
  constructor(root, id, onRefused) {
    this.#root = root;
    this.#seen = lastSeen(id)?.event;
    this.#controller = new TableController(root, {
      act: (action) => {
        if (action.kind === "cut") closeVoiceOffer();
        return (this.#device ?? this.#connection).act(action);
      },
      followsSettings: true,
      onTable: (table) => this.#setUpTable(table),
      onEvent: (event) => this.#onEvent(event),
      onIdle: (view) => this.#onIdle(view),
      onBusy: () => this.#turn.abort(),
    });
    this.#connection = new TableConnection(id, {
      onUpdate: (view, events) => {
        const update = this.#update.bind(this);
        if (!view.shared) return update(view, events);
        this.#device ??= new SharedDevice(this.#connection, update, this.#open.signal);
        this.#device.update(events);
      },
      onPresence: (presence) => {
        this.#presence = presence;
        this.#multiplayer?.then((multiplayer) => multiplayer?.presence(presence));
      },
      onOnline: (online) => showConnection(online, this.#seated.signal),
      onRefused,
    });
  }

  close() {
    this.#open.abort();
    this.#connection.close();
    this.#controller.close();
    this.#turn.abort();
    this.#seated.abort();
  }

  get #view() {
    return /** @type {View} */ ((this.#device ?? this.#connection).view);
  }

  get #table() {
    return /** @type {Table} */ (this.#controller.table);
  }

  /**
   * @param {View} view
   * @param {TableEvent[]} events
   */
  #update(view, events) {
    // A browser that comes new to a game under way starts from its present state.
    this.#seen ??= view.deal ? view.last_event : 0;
    this.#controller.update(view, events, this.#seen);
    this.#drawToolbar();
    this.#clock?.show(view);
    this.#multiplayer?.then((multiplayer) => multiplayer?.update(view, events));
  }

  /** @param {Table} table */
  #setUpTable(table) {
    this.#seated.abort();
    this.#seated = new AbortController();
    const { signal } = this.#seated;
    writeStored("has-played", true);
    this.#log = new Log();
    this.#toolbar = new Toolbar(table, this.#device ?? this.#connection, this.#log, signal);
    if (this.#view.options.seconds_per_move) {
      this.#clock = new Clock(() => this.#controller.catchUp(), signal);
      table.slots.beside.append(this.#clock.element);
    }
    if (this.#device && this.#view.seat) fill(table.slots.beside, hideButton(this.#device));
    // The plates can do without the levels' names.
    choices().then(
      ({ levels }) => table.setLevels(levels),
      () => {},
    );
    this.#multiplayer =
      isAlone(this.#view) || this.#device
        ? null
        : this.#addMultiplayer(table, signal).catch(toastError);
  }

  /**
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  async #addMultiplayer(table, signal) {
    const others = await addMultiplayer({
      connection: this.#connection,
      signal,
      root: this.#root,
      seatElement: (/** @type {number} */ seat) => table.plate(seat),
      tools: table.slots.tools,
    });
    if (this.#presence) queueMicrotask(() => this.#presence && others.presence(this.#presence));
    return others;
  }

  /** @param {TableEvent} event */
  #onEvent(event) {
    this.#log.add(event, this.#view);
    if (isSocial(event)) return;
    this.#isEnded = event.kind === "ended";
    if (!this.#isEnded) fill(this.#table.slots.ending);
    if (event.kind === "dealt") this.#drawToolbar(event.deal);
    if (event.n > (this.#seen ?? 0)) this.#markSeen(event.n, event.scores);
  }

  /**
   * @param {number} event
   * @param {number[]} scores
   */
  #markSeen(event, scores) {
    const { table, seat, shared, game } = this.#view;
    this.#seen = event;
    saveLastSeen({
      table,
      event,
      game: seat || shared ? { game, scores, isOver: this.#isEnded } : undefined,
    });
  }

  #drawToolbar(deal = this.#table.state.deal) {
    this.#toolbar?.draw(this.#view, deal, this.#isEnded);
  }

  /** @param {View} view */
  #onIdle(view) {
    this.#markSeen(view.last_event, view.scores);
    this.#drawToolbar();
    this.#turn.abort();
    this.#turn = new AbortController();
    offerVoice(this.#table, view, this.#turn.signal);
    offerTeaching(this.#table, view, this.#turn.signal);
    if (this.#device) offerHands(this.#device, this.#table.moves);
    if (view.phase === "over") showEnding(this.#table.slots.ending, this.#connection, view);
  }
}
