// All that a table gains from having other people at it.
import { choices } from "../api/tables.js";
import { iconButton } from "../core/controls.js";
import { t } from "../core/i18n.js";
import { announce, toast } from "../core/notices.js";
import { Lobby } from "./lobby.js";
import { openPeople } from "./people-sheet.js";
import { markPlate, speechBubble } from "./plates.js";
import { StandInOffer } from "./stand-in-offer.js";

/** @typedef {import("../api/types.js").Presence} Presence */
/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {import("../api/types.js").View} View */
/**
 * @typedef {object} Place
 * @property {import("../api/connection.js").TableConnection} connection
 * @property {AbortSignal} signal
 * @property {HTMLElement} root
 * @property {(seat: number) => HTMLElement} seatElement A seat's name plate.
 * @property {HTMLElement} tools
 */

/** @param {Place} place */
export async function addMultiplayer(place) {
  return new Multiplayer(place, await choices());
}

class Multiplayer {
  /** @type {View | null} */
  #view = null;
  /** @type {Presence | null} */
  #presence = null;
  /** @type {Lobby | null} */
  #lobby = null;
  /** @type {ReturnType<typeof openPeople> | null} */
  #redrawSheet = null;
  #button = iconButton("chat", t("People and phrases"), () => this.#openSheet());
  #place;
  #choices;
  #offer;

  /**
   * @param {Place} place
   * @param {import("../api/types.js").Choices} offered
   */
  constructor(place, offered) {
    this.#button.classList.add("people-button");
    this.#place = place;
    this.#choices = offered;
    this.#offer = new StandInOffer(place.connection);
    place.signal.addEventListener("abort", () => {
      this.#lobby?.element.remove();
      this.#offer.element.remove();
      place.root.classList.toggle("seating", place.connection.view?.phase === "seating");
    });
  }

  /**
   * @param {View} view
   * @param {TableEvent[]} events
   */
  update(view, events) {
    const before = this.#view;
    this.#view = view;
    this.#draw();
    if (view.phase === "seating") return;
    if (!before || before.phase === "seating") this.#welcome(view);
    // What was said before the reader came is in the log.
    else if (before.seat === view.seat) for (const event of events) this.#hear(event);
  }

  /** @param {Presence} presence */
  presence(presence) {
    const before = this.#presence;
    this.#presence = presence;
    this.#draw();
    for (const { seat, name } of this.#view?.seats ?? []) {
      const isHere = presence.connected.includes(seat);
      if (!name || !before || seat === this.#view?.seat) continue;
      if (isHere === before.connected.includes(seat)) continue;
      announce(
        isHere ? t("{name} is connected.", { name }) : t("{name} is not connected.", { name }),
      );
    }
  }

  #draw() {
    const view = this.#view;
    const { root, tools, seatElement, signal } = this.#place;
    if (!view || signal.aborted) return;
    root.classList.toggle("seating", view.phase === "seating");
    if (view.phase === "seating") return this.#drawLobby(view);
    this.#lobby?.element.remove();
    this.#lobby = null;

    if (!this.#button.isConnected) tools.prepend(this.#button);
    if (!this.#offer.element.isConnected) root.append(this.#offer.element);
    for (const seat of view.seats) markPlate(seatElement(seat.seat), seat, view, this.#presence);
    this.#offer.show(view, this.#presence);
    this.#redrawSheet?.(view, this.#presence);
  }

  /** @param {View} view */
  #drawLobby(view) {
    this.#lobby ??= new Lobby(this.#place.connection, this.#choices.name_length);
    if (!this.#lobby.element.isConnected) this.#place.root.append(this.#lobby.element);
    this.#lobby.show(view, this.#presence);
  }

  /** @param {View} view */
  #welcome({ seat, phase, options }) {
    if (phase === "over") return;
    if (seat === null)
      toast(
        t(
          "Every seat is taken, so you are watching. You see only the cards that everyone can see.",
        ),
      );
    else if (options.teach) toast(t("Teach me is on for everyone at this table."));
  }

  /** @param {TableEvent} event */
  #hear(event) {
    const { root, seatElement } = this.#place;
    if (event.kind === "said") {
      const plate = seatElement(event.seat);
      // The ending hides the plates, just when people say "good game".
      if (plate.offsetWidth) speechBubble(root, plate, event.seat, event.words);
      else toast(event.text);
    }
    if (event.kind === "stood_in" || event.kind === "returned") toast(event.text);
  }

  #openSheet() {
    if (!this.#view) return;
    this.#redrawSheet = openPeople(this.#place.connection, this.#view, this.#choices.phrases);
    this.#redrawSheet(this.#view, this.#presence);
  }
}
