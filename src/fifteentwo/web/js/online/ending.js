// What any table's ending offers: another game, and the verdict on the deal.

import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { h, update } from "../core/dom.js";
import { listOf, plural, t } from "../core/i18n.js";
import { readStoredText } from "../core/storage.js";
import { describeCheck, openFairness } from "./fair-sheet.js";

/** @typedef {import("../api/connection.js").TableConnection} TableConnection */
/** @typedef {import("../api/types.js").View} View */

/**
 * @param {TableConnection} connection
 * @param {View} view
 */
export function rematchControls(connection, view) {
  const night = readStoredText(`night.${view.table}`);
  if (night) {
    const back = button(t("Back to the club night"), `/club/${night}`, { kind: "primary" });
    return h("div", { class: "rematch" }, back);
  }
  const { seats, same_cards: sameCards } = view.rematch;
  const hasAsked = view.seat !== null && seats.includes(view.seat);
  const isMatchOver = view.match.winner !== null;
  /**
   * @param {string} label
   * @param {boolean} same
   */
  const offer = (label, same) => {
    const isProposed = same === (seats.length > 0 && sameCards);
    const ask = asyncHandler(() => connection.rematch(same));
    if (hasAsked && isProposed) {
      return update(button(label, ask, { icon: "check" }), { "aria-disabled": true });
    }
    const kind = isProposed ? "primary" : "";
    return button(label, ask, { icon: same ? "swap" : "again", kind });
  };
  const offers = [
    offer(isMatchOver ? t("Rematch") : t("Next game"), false),
    view.rematch.can_swap && offer(t("Same cards, seats swapped"), true),
  ];
  return h(
    "div",
    { class: "rematch" },
    seats.length > 0 && h("p", null, hasAsked ? waitingText(view) : proposalText(view)),
    (view.seat !== null || view.shared) && offers,
    view.deadlines.length > 0 && h("small", null, t("After a break, it starts by itself.")),
    readStoredText("quick-match") === view.table &&
      button(t("Find another opponent"), "/quick", { icon: "search" }),
  );
}

/** @param {View} view */
function waitingText({ seats, rematch }) {
  const names = rematch.waiting_for.map((seat) => seats[seat - 1].name ?? "");
  return t("Waiting for {names} to agree…", { names: listOf(names) });
}

/** @param {View} view */
function proposalText({ seats, rematch }) {
  const n = rematch.seats.length;
  const names = listOf(rematch.seats.map((seat) => seats[seat - 1].name ?? ""));
  return rematch.same_cards
    ? plural(
        "{names} wants to replay the same cards.",
        "{names} want to replay the same cards.",
        n,
        { names },
      )
    : plural("{names} wants another game.", "{names} want another game.", n, { names });
}

/**
 * @param {TableConnection} connection
 * @param {View} view
 */
export function fairDeal(connection, view) {
  const { outcome, tone, headline } = describeCheck(connection, view);
  const kind = `quiet small fair-deal ${tone}`;
  const verdict = button(headline, () => openFairness(connection), { icon: "shield", kind });
  return update(verdict, { "data-outcome": outcome });
}
