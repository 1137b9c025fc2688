// What the seats and sides are called, to the one who is reading.
import { context, listOf, t } from "../core/i18n.js";

/**
 * Who sits at a table, and by which rules. A view is one.
 * @typedef {object} Seating
 * @property {number | null} seat The reader's, which is drawn at the bottom.
 * @property {{seat: number, side: number, name: string | null, level?: string | null}[]} seats
 * @property {Pick<import("../api/types.js").Options, "target" | "skunk_lines">} options
 */

/**
 * @param {Seating} seating
 * @param {number} seat
 */
export function seatName(seating, seat) {
  if (seat === seating.seat) return context("seat", "You");
  return seating.seats[seat - 1].name ?? t("Free seat");
}

/** @param {Seating} seating */
export function sideNames(seating) {
  const sides = [...new Set(seating.seats.map(({ side }) => side))];
  return sides.map((side) => {
    const partners = seating.seats.filter((seat) => seat.side === side);
    return listOf(partners.map(({ seat }) => seatName(seating, seat)));
  });
}

/**
 * "Your crib", "Ada's hand"
 * @param {Seating} seating
 * @param {{seat: number, crib: boolean}} cards
 */
export function whose(seating, { seat, crib }) {
  if (seat === seating.seat) return crib ? t("Your crib") : t("Your hand");
  const name = seatName(seating, seat);
  return crib ? t("{name}'s crib", { name }) : t("{name}'s hand", { name });
}

/**
 * Whether the reader plays with computers only.
 * @param {Seating} seating
 */
export function isAlone({ seat, seats }) {
  return seat !== null && seats.filter(({ level }) => !level).length === 1;
}
