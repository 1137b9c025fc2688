// What a table has when other people sit at it: the lobby, presence, phrases and stand-ins.
import { choices } from "../api/tables.js";
import { iconButton } from "../core/controls.js";
import { t } from "../core/i18n.js";
import { announce, toast } from "../core/notices.js";
import { Lobby } from "./lobby.js";
import { markPlate, speechBubble } from "./name-plates.js";
import { openPeople } from "./people-sheet.js";
import { StandInOffer } from "./stand-in-offer.js";
import { reportStandIn } from "./stand-in-report.js";

/** @typedef {import("../api/types.js").Presence} Presence */
/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {import("../api/types.js").View} View */
/**
 * @typedef {object} TableContext
 * @property {import("../api/connection.js").TableConnection} connection
 * @property {AbortSignal} signal
 * @property {HTMLElement} root
 * @property {(seat: number) => HTMLElement} seatElement A seat's name plate.
 * @property {HTMLElement} tools
 */

const SEAT_CHANGES = ["stood_in", "returned", "withdrew"];

/** @param {TableContext} context */
export async function addMultiplayer(context) {
  return new Multiplayer(context, await choices());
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
  #context;
  #choices;
  #offer;

  /**
   * @param {TableContext} context
   * @param {import("../api/types.js").Choices} offered
   */
  constructor(context, offered) {
    this.#button.classList.add("people-button");
    this.#context = context;
    this.#choices = offered;
    this.#offer = new StandInOffer(context.connection);
    context.signal.addEventListener("abort", () => {
      this.#lobby?.element.remove();
      this.#offer.element.remove();
      context.root.classList.toggle("seating", context.connection.view?.phase === "seating");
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
    reportStandIn(view, this.#context.connection.events);
    if (!before || before.phase === "seating") this.#showOpeningNotice(view);
    // What was said before the reader came is in the log.
    else if (before.seat === view.seat) for (const event of events) this.#showEvent(event);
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
    const { root, tools, seatElement, signal } = this.#context;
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
    this.#lobby ??= new Lobby(this.#context.connection, this.#choices.name_length);
    if (!this.#lobby.element.isConnected) this.#context.root.append(this.#lobby.element);
    this.#lobby.show(view, this.#presence);
  }

  /** @param {View} view */
  #showOpeningNotice({ seat, phase, options }) {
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
  #showEvent(event) {
    const { root, seatElement } = this.#context;
    // A blocked player's phrase comes with no words.
    if (event.kind === "said" && event.words) {
      const plate = seatElement(event.seat);
      // The ending hides the plates, just when people say "good game".
      if (plate.offsetWidth) speechBubble(root, plate, event.seat, event.words);
      else toast(event.text);
    }
    if (!SEAT_CHANGES.includes(event.kind)) return;
    // The reader's own stand-in is reported in a sheet.
    if ("seat" in event && event.seat !== this.#view?.seat) toast(event.text);
  }

  #openSheet() {
    if (!this.#view) return;
    this.#redrawSheet = openPeople(this.#context.connection, this.#view, this.#choices.phrases);
    this.#redrawSheet(this.#view, this.#presence);
  }
}
