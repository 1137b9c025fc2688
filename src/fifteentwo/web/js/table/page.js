// A game at one of the server's tables: joins the connection to the stage and all around it.
import { TableConnection } from "../api/connection.js";
import { choices } from "../api/tables.js";
import { fill, loadStyles } from "../core/dom.js";
import { toastError } from "../core/notices.js";
import { remember } from "../core/store.js";
import { showLine } from "../online/line.js";
import { TableController } from "./controller.js";
import { lastSeenEvent, setLastSeenEvent } from "./last-seen.js";
import { Log } from "./log.js";
import { isAlone } from "./names.js";
import { isSocial } from "./playback.js";
import { loadTableStyles } from "./table.js";
import { offerTeaching } from "./teach-button.js";
import { Toolbar } from "./toolbar.js";

/** @typedef {import("../api/types.js").View} View */
/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {import("./table.js").Table} Table */

export function prepare() {
  return Promise.all([loadTableStyles(), loadStyles("table-log")]);
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { params: [id], signal }) {
  await prepare();
  if (signal.aborted) return;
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
  /** @type {Promise<Awaited<ReturnType<typeof import("../online/company.js").company>> | void> | null} */
  #company = null;
  /** @type {import("../api/types.js").Presence | null} */
  #presence = null;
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
    this.#seen = lastSeenEvent(id);
    this.#controller = new TableController(root, {
      act: (action) => this.#connection.act(action),
      onTable: (table) => this.#furnish(table),
      onEvent: (event) => this.#note(id, event),
      onIdle: (view) => this.#onIdle(view),
      onBusy: () => this.#turn.abort(),
    });
    this.#connection = new TableConnection(id, {
      onUpdate: (view, events) => this.#update(view, events),
      onPresence: (presence) => {
        this.#presence = presence;
        this.#company?.then((company) => company?.presence(presence));
      },
      onOnline: (online) => showLine(online, this.#seated.signal),
      onRefused,
    });
  }

  close() {
    this.#connection.close();
    this.#controller.close();
    this.#turn.abort();
    this.#seated.abort();
  }

  get #view() {
    return /** @type {View} */ (this.#connection.view);
  }

  get #table() {
    return /** @type {Table} */ (this.#controller.table);
  }

  /**
   * @param {View} view
   * @param {TableEvent[]} events
   */
  #update(view, events) {
    // A browser that comes new to a game under way starts from how things stand.
    this.#seen ??= view.deal ? view.last_event : 0;
    this.#controller.update(view, events, this.#seen);
    this.#drawToolbar();
    this.#company?.then((company) => company?.update(view, events));
  }

  /** @param {Table} table */
  #furnish(table) {
    this.#seated.abort();
    this.#seated = new AbortController();
    const { signal } = this.#seated;
    remember("has-played", true);
    this.#log = new Log();
    this.#toolbar = new Toolbar(table, this.#connection, this.#log, signal);
    // The plates do well enough without the levels' names.
    choices().then(
      ({ levels }) => table.setLevels(levels),
      () => {},
    );
    this.#company = isAlone(this.#view) ? null : this.#invite(table, signal).catch(toastError);
  }

  /**
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  async #invite(table, signal) {
    const { company } = await import("../online/company.js");
    if (signal.aborted) return;
    const others = await company({
      connection: this.#connection,
      signal,
      root: this.#root,
      seatElement: (/** @type {number} */ seat) => table.plate(seat),
      tools: table.slots.tools,
    });
    if (this.#presence) queueMicrotask(() => this.#presence && others.presence(this.#presence));
    return others;
  }

  /**
   * @param {string} id
   * @param {TableEvent} event
   */
  #note(id, event) {
    this.#log.add(event, this.#view);
    if (isSocial(event)) return;
    this.#isEnded = event.kind === "ended";
    if (!this.#isEnded) fill(this.#table.slots.ending);
    if (event.kind === "dealt") this.#drawToolbar(event.deal);
    if (event.n > (this.#seen ?? 0)) {
      this.#seen = event.n;
      setLastSeenEvent(id, event.n);
    }
  }

  #drawToolbar(deal = this.#table.state.deal) {
    this.#toolbar?.draw(this.#view, deal, this.#isEnded);
  }

  /** @param {View} view */
  async #onIdle(view) {
    this.#drawToolbar();
    this.#turn.abort();
    this.#turn = new AbortController();
    offerTeaching(this.#table, view, this.#turn.signal);
    if (view.phase !== "over") return;
    const ending = await import("./ending.js").catch(toastError);
    if (this.#view.phase === "over")
      ending?.showEnding(this.#table.slots.ending, this.#connection, this.#view);
  }
}
