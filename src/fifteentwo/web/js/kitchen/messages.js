// The sentences that describe taps and results.
import { listOf, plural, t } from "../core/i18n.js";

/** @typedef {import("./board-state.js").BoardState} BoardState */

/**
 * @param {BoardState} state
 * @param {number} n Which tap.
 */
export function tapText({ taps, sides, pegged }, n) {
  const tap = taps[n];
  if (!("side" in tap)) return t("Next deal.");
  const { name } = sides[tap.side - 1];
  if (tap.kind === "peg") return t("{points} for {name}.", { name, points: tap.points });
  const values = { name, points: pegged[n] ?? "?" };
  return tap.crib
    ? t("{points} in the crib for {name}.", values)
    : t("{points} in the hand for {name}.", values);
}

/** @param {BoardState} state */
export function headStartText({ sides }) {
  const side = sides.find(({ headStart }) => headStart);
  return side && t("{name} has {points} for last.", { name: side.name, points: side.headStart });
}

/** @param {BoardState} state Of a game that the scorekeeper has not called over. */
export function nextText({ seats, sides, dealer }) {
  if (sides.some(({ isAtFinish }) => isAtFinish)) return t("The result will follow.");
  return dealer ? t("{name} deals.", { name: seats[dealer - 1] }) : "";
}

/**
 * A headline, and then the details.
 * @param {BoardState} state Of a finished game.
 */
export function resultLines({ tally, layout, sides, seats, taps }) {
  const winner = sides[(tally.winner ?? 1) - 1];
  const n = winner.size;
  const finisher = sides.find(({ isAtFinish }) => isAtFinish);
  const captain = tally.next_game?.captain;
  const values = { name: winner.name };
  const skunked = (/** @type {number} */ depth) =>
    listOf(sides.filter(({ side }) => tally.skunks[side - 1] === depth).map(({ name }) => name));
  const late = taps.length - tally.pegged.length;
  const lines = [
    tally.match_winner
      ? plural("{name} wins the match!", "{name} win the match!", n, values)
      : plural("{name} wins the game!", "{name} win the game!", n, values),
    layout.finisher_loses &&
      finisher &&
      t("{name} reached the last hole, which loses.", { name: finisher.name }),
    skunked(1) && t("A skunk against {name}.", { name: skunked(1) }),
    skunked(2) && t("A double skunk against {name}.", { name: skunked(2) }),
    captain && t("{name} is captain next.", { name: seats[captain - 1] }),
    tally.next_game && t("{name} deals next.", { name: seats[tally.next_game.dealer - 1] }),
    late > 0 &&
      plural("{n} tap after the win does not count.", "{n} taps after the win do not count.", late),
  ];
  return lines.flatMap((line) => line || []);
}
