// Whether a table's game is rated, and what it did to the reader's rating.

import { requestWithRetry } from "../api/request.js";
import { tablePath } from "../api/tables.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @typedef {import("../api/types.js").SeatRating} SeatRating */
/** @typedef {import("../api/types.js").TableRating} TableRating */
/** @typedef {import("../api/types.js").View} View */

/**
 * Null if it cannot be had, since the game goes on without it.
 * @param {View} view
 * @returns {Promise<TableRating | null>}
 */
export async function tableRating({ table, game }) {
  const asking = requestWithRetry(`${tablePath(table)}/rating`, { table, background: true });
  const rating = await asking.catch(() => null);
  return rating?.game === game ? rating : null;
}

/** @param {SeatRating} seat */
export function ratingText({ rating, provisional }) {
  return provisional
    ? t("Rating {rating}, provisional", { rating: String(rating) })
    : t("Rating {rating}", { rating: String(rating) });
}

/**
 * @param {TableRating} rating
 * @param {View} view
 */
export function ratedText({ reason, seats }, view) {
  const own = seats.find(({ seat }) => seat === view.seat);
  if (!own || own.change === null) return reason ?? t("This game is rated.");
  const change = `${["−", "±", "+"][Math.sign(own.change) + 1]}${Math.abs(own.change)}`;
  return t("Your rating is now {rating} ({change}).", { rating: String(own.rating), change });
}

/**
 * A line that fills itself.
 * @param {View} view
 */
export function ratedLine(view) {
  // It has its height from the start, so that no button moves when the answer comes.
  const line = h("p", { class: "rated", role: "status" }, "\u00a0");
  tableRating(view).then((rating) => rating && fill(line, ratedText(rating, view)));
  return line;
}
