// Everything that has been said in this game. Any hand in it can be counted aloud again.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { CountAloud } from "../widgets/calls.js";
import { inOrder } from "../widgets/card-names.js";
import { whose } from "./names.js";

/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {Extract<TableEvent, {kind: "shown"}>} Shown */

export class Log {
  #lines = h("ol", { class: "log" });
  #scroller = h("div", { tabindex: 0, role: "group", "aria-label": t("Log") }, this.#lines);
  /** For screens with room to keep the log open. */
  panel = h(
    "section",
    { class: "log-panel", "aria-label": t("Log") },
    h("h2", null, t("Log")),
    this.#scroller,
  );
  /** @type {Shown | null} */
  #lastShown = null;

  constructor() {
    // Whenever the log grows or becomes visible, it shows its newest line.
    new ResizeObserver(() => {
      const scroller = this.#lines.parentElement;
      scroller?.scrollTo(0, scroller.scrollHeight);
    }).observe(this.#lines);
  }

  /**
   * @param {TableEvent} event
   * @param {import("./names.js").Seating} seating
   */
  add(event, seating) {
    if (event.kind === "game") fill(this.#lines);
    if (event.kind === "taken_back") this.#strikeOutAfter(event.to);
    if (event.kind === "shown") this.#lastShown = event;
    if (event.kind === "dealt") this.#lastShown = null;
    if (!event.text) return;
    const shown =
      ["shown", "claimed"].includes(event.kind) && event.calls.length && this.#lastShown;
    const side = "seat" in event && `side-${seating.seats[event.seat - 1].side}`;
    const line = h(
      "li",
      { class: side || null, "data-kind": event.kind, "data-n": event.n },
      event.text,
      event.notes.map((note) => h("small", null, note)),
      shown
        ? button(t("Count it again"), () => recount(shown, event, seating), { kind: "small" })
        : null,
    );
    this.#lines.append(line);
  }

  async open() {
    await openSheet({ title: t("Log"), body: this.#lines }).closed;
    if (!this.#lines.closest("dialog[open]")) this.#scroller.append(this.#lines);
  }

  /** @param {number} last */
  #strikeOutAfter(last) {
    for (const line of this.#lines.querySelectorAll("li")) {
      if (Number(line.dataset.n) > last && line.dataset.kind !== "taken_back") {
        line.classList.add("struck");
      }
    }
  }
}

/**
 * @param {Shown} shown
 * @param {TableEvent} counted
 * @param {import("./names.js").Seating} seating
 */
async function recount(shown, { calls, notes }, seating) {
  const count = new CountAloud();
  const sheet = openSheet({ title: whose(seating, shown), body: count.element });
  count.play({ cards: inOrder(shown.cards), starter: shown.starter, calls, notes });
  await sheet.closed;
  count.skip();
}
