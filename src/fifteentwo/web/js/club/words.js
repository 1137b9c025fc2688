// Names for a night, its rounds and its players.
import { h } from "../core/dom.js";
import { locale, t } from "../core/i18n.js";

/** @typedef {import("../api/types.js").Tournament} Tournament */
/** @typedef {import("../api/types.js").NightGame} NightGame */

/** @param {{name: string}} night */
export function nightName({ name }) {
  return name || t("Club night");
}

/** @param {{created: number}} night */
export function nightDate({ created }) {
  return new Date(1000 * created).toLocaleDateString(locale, { dateStyle: "medium" });
}

/**
 * @param {Tournament} view
 * @param {number} player
 */
export function nameOf(view, player) {
  return view.players[player - 1].name;
}

/** @param {string} name */
export function nameElement(name) {
  return h("bdi", { class: "club-name", translate: "no" }, name);
}

/**
 * @param {Tournament} view
 * @param {number} round The knockout's follow the rotation's.
 */
export function roundName(view, round) {
  if (round <= view.rounds.length) return t("Round {round}", { round });
  const toGo = view.rounds.length + (view.knockout?.rounds.length ?? 0) - round;
  const names = [t("Final"), t("Semi-finals"), t("Quarter-finals")];
  return names[toGo] ?? t("Last {n}", { n: 2 ** (toGo + 1) });
}

/**
 * @param {Tournament} view
 * @param {NightGame} game
 */
export function gameName(view, { round, game }) {
  const isSeveral = round > view.rounds.length && view.knockout?.best_of !== 1;
  const name = roundName(view, round);
  return isSeveral ? t("{round}, game {game}", { round: name, game }) : name;
}

/**
 * @param {Tournament} view
 * @param {NightGame} game One that has a score.
 */
export function scoreLine(view, { players, scores }) {
  return players.map((player, side) => `${nameOf(view, player)} ${scores?.[side]}`).join(", ");
}

/** @param {Tournament} view */
export function progressLine(view) {
  const { current_round: round, knockout, rounds } = view;
  if (knockout?.champion) {
    return t("Winner of the knockout: {name}", { name: nameOf(view, knockout.champion) });
  }
  if (knockout) return roundName(view, roundInPlay(view));
  return round
    ? t("Round {round} of {rounds}", { round, rounds: rounds.length })
    : t("Every round has been played");
}

/** @param {number} spread */
export function signed(spread) {
  return spread < 0 ? `−${-spread}` : `${spread ? "+" : ""}${spread}`;
}

/**
 * Those of the rotation, then those of the knockout.
 * @param {Tournament} view
 */
export function allGames({ rounds, knockout }) {
  return [...rounds.flat(), ...(knockout?.rounds.flat() ?? []).flatMap(({ games }) => games)];
}

/**
 * The first that lacks a score, or else the last.
 * @param {Tournament} view
 */
export function roundInPlay(view) {
  const games = allGames(view);
  return (games.find(({ scores }) => !scores) ?? games.at(-1))?.round ?? 1;
}
