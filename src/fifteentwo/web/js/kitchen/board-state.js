// What to show: the scorekeeper's last tally, with the taps that it has not seen yet pegged on top.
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
  const { layout } = cached.tally;
  const start =
    layout.starts.find((s) => s.dealer === game.dealer && s.captain === (game.captain ?? 1)) ??
    layout.starts[0];
  const known = cached.game === match.games.length ? cached : emptyBoard(game, cached);
  const { tally } = known;
  const firstDifference = known.taps.findIndex((tap, n) => !isSame(tap, game.taps[n]));
  const confirmed = firstDifference < 0 ? known.taps.length : firstDifference;
  const unconfirmed = [...game.taps.slice(confirmed), ...known.taps.slice(confirmed)];
  const dealer = unconfirmed.every(({ kind }) => kind === "peg") ? tally.dealer : null;
  const isOver = tally.winner !== null && confirmed >= tally.pegged.length;
  const taps = isOver ? game.taps.slice(0, tally.pegged.length) : game.taps;
  const pegged = taps.map((tap, n) => (n < confirmed ? tally.pegged[n] : pointsOf(tap)));
  const { pegs, holes } = movePegs(start.scores, layout.targets, taps, pegged);
  const seats = match.names.map((name, n) => name || defaultName(n + 1));

  const sides = pegs.map(([, front], index) => {
    const side = index + 1;
    const members = seats.flatMap((_, seat) => (start.sides[seat] === side ? [seat] : []));
    return {
      side,
      name: listOf(members.map((seat) => seats[seat])),
      size: members.length,
      score: front,
      headStart: start.scores[index],
      isAtFinish: front === layout.targets[index],
      /** The side's games won; or each member's, where the sides change from game to game. */
      games: (layout.has_captain ? members : [index]).map((n) => tally.games[n]),
      hasCrib: dealer !== null && start.sides[dealer - 1] === side,
      uncounted: taps.some((tap, n) => "side" in tap && tap.side === side && pegged[n] === null),
    };
  });
  return {
    tally,
    layout,
    seats,
    sides,
    pegs,
    setup: match.setup,
    /** Null while a tap that may have passed the deal waits for the scorekeeper. */
    dealer,
    taps: game.taps,
    /** By tap, up to the win: its points, or null for cards that are not counted yet. */
    pegged,
    /** By tap, up to the win: where it left its side's front peg. */
    holes,
    isOver,
  };
}

/** @param {Tap} tap */
function pointsOf(tap) {
  return "side" in tap ? (tap.points ?? null) : 0;
}

/**
 * Adds up what was tapped. A peg stops at its last hole; what that means is the scorekeeper's to say.
 * @param {number[]} scores By side, before the first tap.
 * @param {number[]} targets
 * @param {Tap[]} taps
 * @param {(number | null)[]} pegged
 */
function movePegs(scores, targets, taps, pegged) {
  const pegs = scores.map((score) => /** @type {[number, number]} */ ([0, score]));
  const holes = taps.map((tap, n) => {
    const points = pegged[n];
    if (!("side" in tap) || points === null) return null;
    const side = tap.side - 1;
    const front = pegs[side][1];
    const hole = Math.min(front + points, targets[side]);
    if (hole > front) pegs[side] = [front, hole];
    return hole;
  });
  return { pegs, holes };
}

/** @param {Tap} one @param {Tap | undefined} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * The tally before any tap, for a game that the scorekeeper has not been sent yet.
 * @param {import("./types.js").Game} game
 * @param {CachedTally} cached About another game of the match.
 * @returns {Omit<CachedTally, "game">}
 */
function emptyBoard({ dealer, games }, { tally }) {
  const zeros = tally.games.map(() => 0);
  return { taps: [], tally: { ...tally, dealer, games: games ?? zeros, pegged: [], winner: null } };
}
