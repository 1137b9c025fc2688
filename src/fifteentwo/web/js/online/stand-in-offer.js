// When the table waits for someone who has gone, offers a computer in their place.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { absentSeats, standInButton } from "./roster.js";

/**
 * A reader who can still move is not held up yet, and the offer might cover their cards.
 * @param {import("../api/types.js").View} view
 * @param {number} other
 */
function isWaitedFor({ actions, waiting_for: awaited }, other) {
  return awaited.includes(other) && !actions.length;
}

export class StandInOffer {
  element = h("div", { class: "stand-in-offer felt", role: "status" });
  /** @type {number[]} Seats that the reader chose to wait for, until they are back. */
  #awaited = [];
  #offered = 0;
  #connection;

  /** @param {import("../api/connection.js").TableConnection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {import("../api/types.js").View} view
   * @param {import("../api/types.js").Presence | null} presence
   */
  show(view, presence) {
    // Between two, the clock settles it, and a stand-in would leave the game unrated.
    const isTimed = view.options.seconds_per_move !== null && view.seats.length === 2;
    const away = isTimed ? [] : absentSeats(view, presence);
    this.#awaited = this.#awaited.filter((awaited) => away.some(({ seat }) => seat === awaited));
    const gone = away.find(({ seat }) => isWaitedFor(view, seat) && !this.#awaited.includes(seat));
    if ((gone?.seat ?? 0) === this.#offered) return;
    this.#offered = gone?.seat ?? 0;
    fill(this.element);
    if (!gone) return;
    const wait = () => {
      this.#awaited.push(gone.seat);
      this.#offered = 0;
      fill(this.element);
    };
    fill(
      this.element,
      h(
        "p",
        null,
        t("{name} is away. A computer can stand in until they return.", { name: gone.name ?? "" }),
      ),
      standInButton(this.#connection, gone),
      button(t("Keep waiting"), wait, { kind: "small" }),
    );
  }
}
