// The time that is left at a table with a clock. It only shows it: the server ends the game.
import { serverTimeOffset } from "../api/tables.js";
import { h, update } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { announce, toast, topLayer } from "../core/notices.js";
import { seatName } from "./names.js";
import { playSound } from "./sounds.js";

/** @typedef {import("../api/types.js").View} View */

const TICK_MS = 250;
const WARNING_SECONDS = 10;
/** With this share of their time left, the reader's move matters more than the counting. */
const CATCH_UP_SHARE = 2 / 3;

/** @param {number} seconds */
function figures(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ n) => `${n}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export class Clock {
  element = h("span", { class: "table-clock invisible", role: "timer" });
  /** @type {View | null} */
  #view = null;
  /** @type {number | null} Milliseconds from this device's time to the server's. */
  #offset = null;
  #isAsking = false;
  /** The deadline that the reader has been warned of. */
  #warned = 0;
  #catchUp;

  /**
   * @param {() => void} catchUp Skips what is being shown, so that the reader can move.
   * @param {AbortSignal} signal
   */
  constructor(catchUp, signal) {
    this.#catchUp = catchUp;
    const ticking = setInterval(() => this.#draw(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    if (this.#offset === null) this.#askTheTime();
    this.#draw();
  }

  /** Until there is an answer, the device's own time has to do. */
  async #askTheTime() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    this.#offset = await serverTimeOffset().catch(() => null);
    this.#isAsking = false;
  }

  #draw() {
    const view = this.#view;
    // Between the games of a match, nothing is lost when the time is up.
    const deadlines = view && view.phase !== "over" ? [...view.deadlines] : [];
    const own = deadlines.find(({ seat }) => seat === view?.seat);
    const deadline = own ?? deadlines.sort((a, b) => a.at - b.at)[0];
    const isUnknown = this.#isAsking && this.#offset === null;
    if (this.element.classList.toggle("invisible", !deadline || isUnknown) || !view) return;
    const whole = view.options.seconds_per_move ?? 0;
    const left = Math.max(0, deadline.at - (Date.now() + (this.#offset ?? 0)) / 1000);
    // The clock stands still for the time that is allowed for the counting.
    const seconds = Math.ceil(view.phase === "cut" ? left : Math.min(left, whole));
    const isLow = left <= Math.min(WARNING_SECONDS, whole / 2);
    const name = seatName(view, deadline.seat);
    const label = own ? t("Your time") : t("{name}'s time", { name });
    update(this.element, {
      "aria-label": label,
      title: label,
      "data-clock": own ? (isLow ? "low" : "own") : "other",
    });
    if (this.element.textContent !== figures(seconds)) this.element.textContent = figures(seconds);
    if (!own) return;
    if (left < CATCH_UP_SHARE * whole) this.#catchUp();
    if (isLow && seconds && this.#warned !== own.at) this.#warn(own.at, seconds);
  }

  /**
   * @param {number} deadline
   * @param {number} seconds
   */
  #warn(deadline, seconds) {
    this.#warned = deadline;
    const text = plural("{n} second left to move.", "{n} seconds left to move.", seconds);
    // A sheet covers the clock. Anywhere else a toast might cover the cards.
    if (topLayer()) toast(text);
    else announce(text);
    playSound({ kind: "time_low" });
  }
}
