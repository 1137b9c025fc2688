// A table before its game: the link for those who are seated, and the form for those who are not.

import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { plural, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { readStoredText } from "../core/storage.js";
import { openGuide } from "../guide/guide.js";
import { nameField } from "./name-field.js";
import { ratedLine } from "./rating.js";
import { roster, spectatorCount, standInButton, tableRules } from "./roster.js";
import { invitation } from "./share.js";

/** @typedef {import("../api/types.js").Presence} Presence */
/** @typedef {import("../api/types.js").View} View */

/**
 * Whether it matters where one sits: some have a partner, and the free seats are not all one side's.
 * @param {View} view
 */
function hasChoiceOfSide({ seats }) {
  const sides = (/** @type {typeof seats} */ some) => new Set(some.map(({ side }) => side)).size;
  return sides(seats) < seats.length && sides(seats.filter(({ name }) => name === null)) > 1;
}

export class Lobby {
  element = h("div", { class: "lobby felt" });
  #heading = h("h2", { "aria-live": "polite" });
  #entry = h("div", { class: "stack" });
  #seats = h("div", { class: "stack" });
  #spectators = h("div");
  #form = h("form", { class: "stack" });
  /** @type {boolean | undefined} */
  #isSeated;
  #leave = button(
    t("Leave this table"),
    asyncHandler(() => this.#giveUpSeat()),
    { kind: "quiet" },
  );
  #lastDrawn = "";
  /** @type {string | null} The club night whose pairing this is. Its players need no link. */
  #night;
  #connection;
  #longestName;

  /**
   * @param {import("../api/connection.js").TableConnection} connection
   * @param {number} longestName
   */
  constructor(connection, longestName) {
    this.#connection = connection;
    this.#longestName = longestName;
    this.#night = readStoredText(`night.${connection.view?.table}`);
    const title = this.#night ? t("Club night") : t("A game with friends");
    const page = frame(this.element, { title, back: this.#wayOut });
    fill(
      update(page, { class: "page lobby-page" }),
      h("div", { class: "stack" }, this.#heading, this.#entry),
      h("div", { class: "stack" }, this.#seats, this.#spectators, this.#leave),
    );
    update(this.#form, { onsubmit: asyncHandler(() => this.#join()) });
  }

  /**
   * @param {View} view
   * @param {Presence | null} presence
   */
  show(view, presence) {
    const isSeated = view.seat !== null;
    if (isSeated !== this.#isSeated) this.#drawEntry(view);
    this.#isSeated = isSeated;
    fill(this.#spectators, isSeated && spectatorCount(presence));
    this.#leave.hidden = !isSeated;
    // Redrawn only for a reason, so that the keyboard's focus stays.
    const drawn = JSON.stringify([view.seat, view.seats, presence?.connected]);
    if (drawn === this.#lastDrawn) return;
    this.#lastDrawn = drawn;

    const free = view.seats.filter(({ name }) => name === null).length;
    const host = view.seats.find(({ level, name }) => !level && name)?.name ?? "";
    this.#heading.textContent = isSeated
      ? plural("Waiting for {n} more player", "Waiting for {n} more players", free)
      : t("{name} invites you to a game of cribbage", { name: host });
    /** @param {import("../api/types.js").Seat} seat */
    const offer = (seat) => {
      if (seat.name !== null) return null;
      if (isSeated) return !this.#night && standInButton(this.#connection, seat);
      const sit = asyncHandler(() => this.#join(seat.seat));
      return hasChoiceOfSide(view) && button(t("Sit here"), sit, { kind: "small" });
    };
    fill(this.#seats, roster(view, presence, offer), tableRules(view), ratedLine(view));
  }

  /** @param {View} view */
  async #drawEntry(view) {
    if (view.seat !== null) {
      const how = this.#night
        ? t("The others join from the club night’s page. The game starts when all are here.")
        : t("Send this link. The game starts when every seat is taken.");
      const clock = t("The clock starts then too, so keep an eye on this page.");
      fill(
        this.#entry,
        h("p", null, how),
        view.options.seconds_per_move !== null && h("p", null, clock),
        !this.#night && (await invitation(view.table)),
      );
      return;
    }
    const submit = button(t("Join the game"), () => {}, { kind: "primary large" });
    fill(this.#form, nameField(this.#longestName), update(submit, { type: "submit" }));
    const onRules = asyncHandler(() => openGuide(view.options.rules_page));
    const rules = button(t("Never played? Read the rules"), onRules, {
      icon: "book",
      kind: "quiet small",
    });
    const watch = t("No account is needed. To watch instead, just stay on this page.");
    fill(this.#entry, this.#form, h("small", null, watch), rules);
  }

  get #wayOut() {
    return this.#night ? `/club/${this.#night}` : "/";
  }

  async #giveUpSeat() {
    await this.#connection.leave();
    await navigate(this.#wayOut, { replace: true });
  }

  /** @param {number} [seat] */
  async #join(seat) {
    if (this.#form.reportValidity()) await this.#connection.join(settings.name, seat);
  }
}
