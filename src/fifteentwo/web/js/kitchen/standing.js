// What to show: the server's last answer, and the taps that it has not seen yet.
import { listOf, t } from "../core/i18n.js";

/** @typedef {import("./types.js").Answer} Answer */
/** @typedef {import("./types.js").Notes} Notes */
/** @typedef {import("./types.js").Tap} Tap */
/** @typedef {ReturnType<typeof standing>} Standing */

/** @param {number} seat */
export function unnamed(seat) {
  return t("Player {seat}", { seat });
}

/**
 * @param {Notes} notes
 * @param {Answer} answer
 */
export function standing(notes, answer) {
  const game = notes.games[notes.games.length - 1];
  const known = answer.game === notes.games.length ? answer : unstarted(game, answer);
  const differs = known.taps.findIndex((tap, n) => !isSame(tap, game.taps[n]));
  const agreed = differs < 0 ? known.taps.length : differs;
  const seats = notes.names.map((name, n) => name || unnamed(n + 1));
  const { tally } = known;
  const unsettled = [...game.taps.slice(agreed), ...known.taps.slice(agreed)];
  const dealer = unsettled.every(({ kind }) => kind === "peg") ? tally.dealer : null;
  /** @param {Tap[]} taps @param {number} side */
  const since = (taps, side) =>
    taps.flatMap((tap, n) => (n >= agreed && "side" in tap && tap.side === side ? [n] : []));

  const sides = tally.pegs.map(([, front], index) => {
    const side = index + 1;
    const added = since(game.taps, side).map((n) => game.taps[n]);
    const undone = since(known.taps, side).map((n) => -(tally.pegged[n] ?? 0));
    const points = added.map((tap) => (tap.kind === "peg" ? tap.points : 0));
    return {
      side,
      name: listOf(seats.filter((_, seat) => tally.sides[seat] === side)),
      score: front,
      games: tally.games[index],
      hasCrib: dealer !== null && tally.sides[dealer - 1] === side,
      unsent: [...points, ...undone].reduce((sum, each) => sum + each, 0),
      uncounted: added.some((tap) => tap.kind === "count"),
    };
  });
  return {
    tally,
    seats,
    sides,
    setup: notes.setup,
    /** Null while a tap that may have passed the deal waits for the server. */
    dealer,
    taps: game.taps,
    /** By tap: its points, where the server has said. */
    pegged: tally.pegged.slice(0, agreed),
    isOver: tally.winner !== null && agreed >= tally.pegged.length,
  };
}

/** @param {Tap} one @param {Tap | undefined} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * An empty board, for a game of which the server has not heard.
 * @param {import("./types.js").Game} game
 * @param {Answer} answer About another game of the match.
 * @returns {Omit<Answer, "game">}
 */
function unstarted({ dealer, games }, { tally }) {
  const zeros = tally.games.map(() => 0);
  const pegs = zeros.map(() => /** @type {[number, number]} */ ([0, 0]));
  return {
    taps: [],
    tally: { ...tally, dealer, pegs, games: games ?? zeros, pegged: [], winner: null },
  };
}
