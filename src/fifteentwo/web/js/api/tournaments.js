// What the board for real cards and a club night's pages share: a pairing, and sending its score.

import { requestWithRetry } from "./request.js";

/**
 * @typedef {object} BoardPairing
 * @property {string} night
 * @property {number} round
 * @property {number} game Which game of a knockout match; otherwise 1.
 * @property {number[]} players Their numbers in the night, by side.
 * @property {string} variant
 * @property {number} target
 * @property {string[]} names By seat.
 */

/**
 * A request about a club night, with the organiser's token if this browser has it.
 * @param {string} night
 * @param {string} [route]
 * @param {import("./request.js").RequestOptions} [options]
 */
export function nightRequest(night, route = "", options = {}) {
  const path = `/api/tournaments/${encodeURIComponent(night)}${route}`;
  return requestWithRetry(path, { ...options, table: night });
}

/**
 * Safe to repeat.
 * @param {Pick<BoardPairing, "night" | "round" | "game" | "players">} pairing
 * @param {number[] | null} scores By side. With null, the organiser clears the score.
 */
export function sendScore({ night, round, game, players }, scores) {
  return nightRequest(night, "/results", { body: { round, game, players, scores } });
}

/**
 * The address of the board, set out for a pairing.
 * @param {BoardPairing} pairing
 */
export function boardAddress({ names, ...rest }) {
  const pairs = Object.entries(rest).map(([key, value]) => [key, `${value}`]);
  return `/kitchen?new&${new URLSearchParams([...pairs, ...names.map((name) => ["name", name])])}`;
}

/**
 * @param {URLSearchParams} query
 * @returns {BoardPairing | null}
 */
export function pairingIn(query) {
  const [night, names] = [query.get("night"), query.getAll("name")];
  if (!night || ![2, 4].includes(names.length)) return null;
  return {
    night,
    round: Number(query.get("round")),
    game: Number(query.get("game")),
    players: (query.get("players") ?? "").split(",").map(Number),
    variant: query.get("variant") ?? "",
    target: Number(query.get("target")),
    names,
  };
}
