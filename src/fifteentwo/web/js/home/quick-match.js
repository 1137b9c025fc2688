// /quick: waits for a stranger to play.
import { ApiError, request } from "../api/request.js";
import { storeSeat } from "../api/secrets.js";
import { choices } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { errorText } from "../core/notices.js";
import { unlessSkipped } from "../core/pace.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { writeStoredText } from "../core/storage.js";
import { nameField } from "../online/name-field.js";
import { clockText } from "../online/roster.js";
import { startUsualGame } from "../table/new-game.js";

/** @typedef {import("../api/types.js").Search} Search */

export const styles = ["quick-match"];

const PATH = "/api/quick-match";
const ASK_EVERY_MS = 1000;
const TIMEOUT_MS = 10_000;

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { signal }) {
  const { name_length: longest } = await choices();
  const page = frame(root, { title: t("Quick match"), back: "/friends" });
  const submit = button(t("Find an opponent"), () => {}, { icon: "search", kind: "primary large" });
  const find = async () => {
    try {
      await new Wait(page, signal).run();
    } finally {
      if (!signal.aborted) fill(page, form).querySelector("button")?.focus();
    }
  };
  const form = h(
    "form",
    { class: "stack quick-form", onsubmit: asyncHandler(find) },
    h("p", null, t("Play a stranger of about your rating: one rated game, with a clock.")),
    nameField(longest),
    update(submit, { type: "submit" }),
  );
  fill(page, form);
}

class Wait {
  #heading = h("h2", { tabindex: -1 }, t("Looking for an opponent…"));
  #clock = h("p");
  #trouble = h("p", { class: "notice error", role: "alert" });
  #offer = h("div", { class: "stack quick-offer", role: "status" });
  #stopping = new AbortController();
  #wantsComputer = false;

  /**
   * @param {HTMLElement} page
   * @param {AbortSignal} leaving
   */
  constructor(page, leaving) {
    const stop = () => this.#stopping.abort();
    leaving.addEventListener("abort", stop, { signal: this.#stopping.signal });
    const note = t("Keep this page in sight. The game starts as soon as someone comes.");
    fill(
      page,
      h(
        "div",
        { class: "stack centred quick-wait" },
        h("div", { class: "quick-pegs", "aria-hidden": true }, h("i"), h("i"), h("i")),
        this.#heading,
        this.#clock,
        h("small", null, note),
        this.#trouble,
        this.#offer,
        button(t("Cancel"), stop, { kind: "quiet" }),
      ),
    );
    this.#heading.focus();
  }

  async run() {
    // A game that began just as the reader gave up has a clock running, so they are taken to it.
    const ticket = (await this.#seek()) ?? (await stopSeeking());
    if (ticket) {
      storeSeat(ticket);
      writeStoredText("quick-match", ticket.table);
      await navigate(`/t/${ticket.table}`, { replace: true });
    } else if (this.#wantsComputer) {
      await startUsualGame({});
    }
  }

  /** Resolves to a ticket, or to null once the reader stops. */
  async #seek() {
    const { signal } = this.#stopping;
    let wasHidden = false;
    while (!signal.aborted) {
      // Nobody is paired with a page that is out of sight.
      const ticket = document.hidden ? !wasHidden && (await stopSeeking()) : await this.#ask();
      if (ticket) return ticket;
      wasHidden = document.hidden;
      await unlessSkipped(new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS)), signal);
    }
    return null;
  }

  async #ask() {
    const options = { body: { name: settings.name }, timeout: TIMEOUT_MS, background: true };
    try {
      /** @type {Search} */
      const search = await request(PATH, options);
      this.#draw(search);
      return search.ticket;
    } catch (error) {
      if (!(error instanceof ApiError && (error.isTransient || error.status === 429))) throw error;
      if (!this.#trouble.textContent) fill(this.#trouble, errorText(error));
      return null;
    }
  }

  /** @param {Search} search */
  #draw({ seconds_per_move: seconds, offer_computer: isOffered }) {
    fill(this.#trouble);
    fill(this.#clock, clockText(seconds));
    if (!isOffered || this.#offer.firstChild) return;
    const accept = () => {
      this.#wantsComputer = true;
      this.#stopping.abort();
    };
    fill(
      this.#offer,
      h("p", null, t("Nobody has come yet. Keep waiting, or play an unrated game instead.")),
      button(t("Play the computer"), accept, { icon: "computer", kind: "primary" }),
    );
  }
}

/** If this fails, the server stops by itself within seconds. */
async function stopSeeking() {
  const options = { method: "DELETE", timeout: TIMEOUT_MS, background: true };
  /** @type {Search | null} */
  const search = await request(PATH, options).catch(() => null);
  return search?.ticket;
}
