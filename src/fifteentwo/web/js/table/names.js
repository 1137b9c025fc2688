// What the seats and sides are called, to the one who is reading.
import { context, listOf, t } from "../core/i18n.js";

/**
 * Who sits at a table, and by which rules. A view is one.
 * @typedef {object} Cast
 * @property {number | null} seat The reader's, which is drawn at the bottom.
 * @property {{seat: number, side: number, name: string | null, level?: string | null}[]} seats
 * @property {Pick<import("../api/types.js").Options, "target" | "skunk_lines">} options
 */

/**
 * @param {Cast} cast
 * @param {number} seat
 */
export function seatName(cast, seat) {
  if (seat === cast.seat) return context("seat", "You");
  return cast.seats[seat - 1].name ?? t("Free seat");
}

/** @param {Cast} cast */
export function sideNames(cast) {
  const sides = [...new Set(cast.seats.map(({ side }) => side))];
  return sides.map((side) => {
    const partners = cast.seats.filter((seat) => seat.side === side);
    return listOf(partners.map(({ seat }) => seatName(cast, seat)));
  });
}

/**
 * "Your crib", "Ada's hand"
 * @param {Cast} cast
 * @param {{seat: number, crib: boolean}} cards
 */
export function whose(cast, { seat, crib }) {
  if (seat === cast.seat) return crib ? t("Your crib") : t("Your hand");
  const name = seatName(cast, seat);
  return crib ? t("{name}'s crib", { name }) : t("{name}'s hand", { name });
}

/**
 * Whether the reader plays with computers only.
 * @param {Cast} cast
 */
export function isAlone({ seat, seats }) {
  return seat !== null && seats.filter(({ level }) => !level).length === 1;
}
