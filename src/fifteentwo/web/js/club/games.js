// The games of one round: who is at which table, and the scores so far.
import { field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { listOf, t } from "../core/i18n.js";
import { select } from "./forms.js";
import { canOpen, openGame } from "./game-sheet.js";
import { allGames, nameElement, nameOf, roundInPlay, roundName } from "./words.js";

/** @typedef {import("../api/types.js").NightGame} NightGame */
/** @typedef {import("../api/types.js").Tournament} Tournament */

/** The tab follows the round in play, unless the reader has chosen another. */
export function gamesTab() {
  /** @type {number | null} */
  let chosen = null;
  /** @param {import("./live-night.js").LiveNight} night */
  return (night) => {
    const { view } = night;
    const count = view.rounds.length + (view.knockout?.rounds.length ?? 0);
    const round = chosen && chosen <= count ? chosen : roundInPlay(view);
    const rounds = select(
      Array.from({ length: count }, (_, n) => ({ value: n + 1, label: roundName(view, n + 1) })),
      round,
    );
    rounds.addEventListener("change", () => {
      chosen = Number(rounds.value) === roundInPlay(view) ? null : Number(rounds.value);
      night.onChange();
    });
    const rows = gamesOf(view, round).map((game) =>
      gameRow(view, game, canOpen(view, game) ? () => openGame(night, game) : undefined),
    );
    return [
      field(t("Round"), rounds),
      rows.length
        ? h("div", { class: "club-list club-games" }, rows)
        : h("p", { class: "notice" }, t("Nobody is due to play here yet.")),
      byeLine(view, round),
      view.you.organiser && h("small", null, t("Tap a game to enter or correct its score.")),
    ];
  };
}

/**
 * @param {Tournament} view
 * @param {number} round
 */
export function gamesOf(view, round) {
  return allGames(view).filter((game) => game.round === round);
}

/**
 * @param {Tournament} view
 * @param {number} round
 */
export function byeLine(view, round) {
  const names = (view.byes[round - 1] ?? []).map((player) => nameOf(view, player));
  return names.length > 0 && h("p", null, t("Sitting out: {names}", { names: listOf(names) }));
}

/**
 * @param {Tournament} view
 * @param {NightGame} game
 * @param {() => void} [onclick]
 */
export function gameRow(view, game, onclick) {
  const sides = game.players.map((player, side) =>
    h(
      "span",
      { class: ["club-side", game.points?.[side] ? "club-won" : ""] },
      nameElement(nameOf(view, player)),
      h("span", null, game.scores?.[side]),
    ),
  );
  const isSeveral = game.round > view.rounds.length && view.knockout?.best_of !== 1;
  const remarks = [
    t("Table {table}", { table: game.table }),
    isSeveral && t("Game {game}", { game: game.game }),
    game.online && t("Online"),
    game.disputed_by && t("Disputed"),
  ];
  return h(
    onclick ? "button" : "div",
    { class: "club-row club-game", type: onclick && "button", onclick },
    h("small", { class: game.disputed_by && "bad" }, remarks.filter(Boolean).join(" · ")),
    sides,
  );
}
