// The sheet with a table's set phrases, who is there, and the link.

import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { blockButton } from "./block-sheet.js";
import { ratedText, tableRating } from "./rating.js";
import { absentSeats, roster, spectatorCount, standInButton, tableRules } from "./roster.js";
import { invitation } from "./share.js";

/** @typedef {import("../api/types.js").Presence} Presence */
/** @typedef {import("../api/types.js").View} View */

/**
 * Returns the function that keeps the sheet up to date.
 * @param {import("../api/connection.js").TableConnection} connection
 * @param {View} view
 * @param {import("../api/types.js").Choices["phrases"]} phrases
 */
export function openPeople(connection, view, phrases) {
  const phraseButtons = phrases.map(({ phrase, words }) => {
    const say = () => {
      sheet.close();
      return connection.say(phrase);
    };
    return button(words, asyncHandler(say));
  });
  const people = h("div", { class: "stack" });
  const link = h("div", { class: "stack" });
  const invite = h("details", null, h("summary", null, t("Invite someone to watch")), link);
  invite.addEventListener("toggle", async () => fill(link, await invitation(view.table)), {
    once: true,
  });
  const sheet = openSheet({
    title: t("At this table"),
    body: [
      view.seat !== null &&
        h(
          "div",
          { class: "phrases", role: "group", "aria-label": t("Say something") },
          phraseButtons,
        ),
      people,
      tableRules(view),
      invite,
    ],
  });

  /** @type {import("../api/types.js").TableRating | null} */
  let rating = null;
  let drawn = "";
  let draw = () => {};
  return async (/** @type {View} */ now, /** @type {Presence | null} */ presence) => {
    const state = JSON.stringify([
      presence,
      now.phase === "over",
      now.seats.map((seat) => [seat.name, seat.stand_in]),
    ]);
    if (state === drawn || !sheet.dialog.open) return;
    drawn = state;
    const away = absentSeats(now, presence);
    /** @param {import("../api/types.js").Seat} seat */
    const offer = (seat) => [
      away.includes(seat) && standInButton(connection, seat),
      blockButton(now, seat),
    ];
    draw = () =>
      fill(
        people,
        roster(now, presence, offer, rating?.seats),
        spectatorCount(presence),
        rating && h("p", { class: "rated" }, ratedText(rating, now)),
      );
    draw();
    rating = await tableRating(now);
    draw();
  };
}
