/**
 * The name of the seat under review, when the reader is known to have sat in another.
 * @param {import("./types.js").Review} review
 */
export function otherPlayer({ seat, own_seat: ownSeat, seats }) {
  return ownSeat && ownSeat !== seat ? seats[seat - 1].name : null;
}
