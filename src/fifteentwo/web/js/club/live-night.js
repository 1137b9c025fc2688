// A night as the server last gave it, asked for again every few seconds while its page is open.
import { ApiError } from "../api/request.js";
import { nightRequest } from "../api/tournaments.js";
import { showConnection } from "../core/connection-notice.js";
import { navigate } from "../core/router.js";
import { forgetNight, rememberNight } from "./my-nights.js";

/** @typedef {import("../api/types.js").Tournament} Tournament */

const POLL_MS = 2000;

export class LiveNight {
  /** @type {() => void} */
  onChange = () => {};
  #signal;
  #isPolling = false;

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    try {
      return new LiveNight(await nightRequest(id, "", { signal }), signal);
    } catch (error) {
      if (isGone(error)) forgetNight(id);
      throw error;
    }
  }

  /**
   * @param {Tournament} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.view = view;
    this.id = view.tournament;
    this.#signal = signal;
    rememberNight(view);
  }

  /** @param {() => void} draw Called now, and after every change. */
  follow(draw) {
    this.onChange = draw;
    draw();
    const timer = setInterval(() => this.#poll(), POLL_MS);
    this.#signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => this.#poll(), { signal: this.#signal });
  }

  /**
   * A request whose reply is the night.
   * @param {string} route
   * @param {import("../api/request.js").RequestOptions} [options]
   */
  async send(route, options) {
    this.take(await nightRequest(this.id, route, options));
  }

  /** @param {Tournament} view */
  take(view) {
    this.view = view;
    rememberNight(view);
    this.onChange();
  }

  async #poll() {
    if (this.#isPolling || document.hidden) return;
    this.#isPolling = true;
    const [known, signal] = [this.view, this.#signal];
    try {
      const options = { signal, background: true };
      const view = await nightRequest(this.id, `?known=${known.version}`, options);
      showConnection(true, signal);
      // The reply to a change of our own may have overtaken this one.
      if (view && this.view === known) this.take(view);
    } catch (error) {
      if (signal.aborted) return;
      // Opening the page again says that the night was deleted.
      if (isGone(error)) await navigate(`/club/${this.id}`, { replace: true });
      else showConnection(false, signal);
    } finally {
      this.#isPolling = false;
    }
  }
}

/** @param {unknown} error */
function isGone(error) {
  return error instanceof ApiError && error.code === "no-tournament";
}
