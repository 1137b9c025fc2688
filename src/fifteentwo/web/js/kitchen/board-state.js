// What to show: the server's last tally, and the taps that it has not seen yet.
import { listOf, t } from "../core/i18n.js";
import { currentGame } from "./tap-log.js";

/** @typedef {import("./types.js").CachedTally} CachedTally */
/** @typedef {import("./types.js").StoredMatch} StoredMatch */
/** @typedef {import("../api/types.js").Tap} Tap */
/** @typedef {ReturnType<typeof boardState>} BoardState */

/** @param {number} seat */
export function defaultName(seat) {
  return t("Player {seat}", { seat });
}

/**
 * @param {StoredMatch} match
 * @param {CachedTally} cached
 */
export function boardState(match, cached) {
  const game = currentGame(match);
  const known = cached.game === match.games.length ? cached : emptyBoard(game, cached);
  const firstDifference = known.taps.findIndex((tap, n) => !isSame(tap, game.taps[n]));
  const confirmed = firstDifference < 0 ? known.taps.length : firstDifference;
  const seats = match.names.map((name, n) => name || defaultName(n + 1));
  const { tally } = known;
  const unconfirmed = [...game.taps.slice(confirmed), ...known.taps.slice(confirmed)];
  const dealer = unconfirmed.every(({ kind }) => kind === "peg") ? tally.dealer : null;
  /** @param {Tap[]} taps @param {number} side */
  const since = (taps, side) =>
    taps.flatMap((tap, n) => (n >= confirmed && "side" in tap && tap.side === side ? [n] : []));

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
    setup: match.setup,
    /** Null while a tap that may have passed the deal waits for the server. */
    dealer,
    taps: game.taps,
    /** By tap: its points, where the server has said. */
    pegged: tally.pegged.slice(0, confirmed),
    isOver: tally.winner !== null && confirmed >= tally.pegged.length,
  };
}

/** @param {Tap} one @param {Tap | undefined} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * An empty board, for a game that the server has not been sent yet.
 * @param {import("./types.js").Game} game
 * @param {CachedTally} cached About another game of the match.
 * @returns {Omit<CachedTally, "game">}
 */
function emptyBoard({ dealer, games }, { tally }) {
  const zeros = tally.games.map(() => 0);
  const pegs = zeros.map(() => /** @type {[number, number]} */ ([0, 0]));
  return {
    taps: [],
    tally: { ...tally, dealer, pegs, games: games ?? zeros, pegged: [], winner: null },
  };
}
