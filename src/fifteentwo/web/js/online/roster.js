// Who sits at a table, who of them is there, and what the table plays.

import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { context, plural, t } from "../core/i18n.js";
import { ratingText } from "./rating.js";

/** @typedef {import("../api/connection.js").TableConnection} TableConnection */
/** @typedef {import("../api/types.js").Presence} Presence */
/** @typedef {import("../api/types.js").Seat} Seat */
/** @typedef {import("../api/types.js").View} View */

/**
 * @param {Seat} seat
 * @param {View} view
 * @param {Presence | null} presence Null until the server has said.
 */
export function seatStatus(seat, view, presence) {
  if (seat.name === null) return { state: "free", words: "" };
  if (seat.level) return { state: "computer", words: context("seat", "Computer") };
  if (seat.withdrawn) return { state: "stand-in", words: t("Resigned; a computer is playing") };
  if (seat.seat === view.seat) return { state: "you", words: context("seat", "You") };
  if (seat.stand_in) return { state: "stand-in", words: t("A computer is standing in") };
  if (!presence) return { state: "unknown", words: "" };
  return presence.connected.includes(seat.seat)
    ? { state: "here", words: context("seat", "Connected") }
    : { state: "away", words: context("seat", "Not connected") };
}

/**
 * The people for whom the reader may call in a computer. It plays only a game that has begun.
 * @param {View} view
 * @param {Presence | null} presence
 */
export function absentSeats(view, presence) {
  if (view.seat === null || view.phase === "seating" || view.phase === "over") return [];
  return view.seats.filter(
    ({ seat, stand_in }) => seat !== view.seat && !stand_in && presence?.gone.includes(seat),
  );
}

/**
 * @param {TableConnection} connection
 * @param {Seat} seat
 */
export function standInButton(connection, seat) {
  const call = asyncHandler(() => connection.standIn(seat.seat));
  return button(t("Let a computer play"), call, { kind: "small" });
}

/**
 * @param {View} view
 * @param {Presence | null} presence
 * @param {(seat: Seat) => import("../core/dom.js").Child} offer What can be done about a seat.
 * @param {import("../api/types.js").SeatRating[]} [ratings]
 */
export function roster(view, presence, offer, ratings = []) {
  /** @param {Seat} seat */
  const row = (seat) => {
    const { state, words } = seatStatus(seat, view, presence);
    const partner = view.seats.find((other) => other !== seat && other.side === seat.side);
    const pairing = partner?.name && t("Partner: {name}", { name: partner.name });
    const rating = ratings.find((each) => each.seat === seat.seat);
    return h(
      "li",
      { class: `side-${seat.side}`, "data-presence": state },
      h("span", { class: "avatar", "aria-hidden": true }, [...(seat.name ?? "")][0]),
      h(
        "span",
        { class: "who" },
        h("strong", null, seat.name ?? t("Free seat")),
        h(
          "small",
          null,
          [words, pairing, rating && ratingText(rating)].filter(Boolean).join(" · "),
        ),
      ),
      offer(seat),
    );
  };
  return h("ul", { class: "roster" }, view.seats.map(row));
}

/** @param {View["options"]} options */
function finish({ target, targets, finish_loses: loses }) {
  if (loses) return t("Whoever reaches {target} loses", { target });
  return targets.every((each) => each === target)
    ? t("Game to {target}", { target })
    : t("The captain to {own}, the pair to {target}", { own: targets[0], target });
}

/** @param {number} seconds */
export function clockText(seconds) {
  return seconds % 60
    ? plural("{n} second a move", "{n} seconds a move", seconds)
    : plural("{n} minute a move", "{n} minutes a move", seconds / 60);
}

/** @param {View} view */
export function tableRules({ options, match }) {
  const counting = { auto: "", own: t("Own counting"), muggins: t("Muggins") };
  const scoring = { skunks: "", plain: t("Skunks ignored"), tournament: t("Tournament scoring") };
  const rules = [
    options.variant_name,
    finish(options),
    match.to > 1 && t("Match to {games}", { games: match.to }),
    (match.to > 1 || match.scoring === "tournament") && scoring[match.scoring],
    counting[options.counting],
    options.seconds_per_move !== null && clockText(options.seconds_per_move),
    options.teach ? t("Teach me is on") : t("Teach me is off"),
  ];
  return h(
    "ul",
    { class: "row table-rules" },
    rules.map((rule) => rule && h("li", { class: "badge" }, rule)),
  );
}

/** @param {Presence | null} presence */
export function spectatorCount(presence) {
  const n = presence?.spectators ?? 0;
  return (
    n > 0 && h("small", null, plural("{n} person is watching.", "{n} people are watching.", n))
  );
}
