// One player's games, round by round.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { figuresTable } from "./standings.js";
import { allGames, gameName, nameElement, nameOf, signed } from "./words.js";

/** @typedef {import("../api/types.js").NightGame} NightGame */

/**
 * @param {import("../api/types.js").Tournament} view
 * @param {number} player
 * @param {(game: NightGame) => void} [onOpen] Without it, the card is for filling in on paper.
 */
export function scorecard(view, player, onOpen) {
  /** @param {NightGame} game */
  const cellsOf = (game) => {
    const side = game.players.indexOf(player);
    const { scores, points, spread, round } = game;
    const isRotation = round <= view.rounds.length;
    const score = scores && `${scores[side]}–${scores[1 - side]}`;
    const look = ["club-score", game.disputed_by && "bad"];
    return [
      isRotation ? round : "",
      [
        nameElement(nameOf(view, game.players[1 - side])),
        h(
          "small",
          null,
          isRotation ? t("Table {table}", { table: game.table }) : gameName(view, game),
        ),
      ],
      score && onOpen
        ? h("button", { class: look, type: "button", onclick: () => onOpen(game) }, score)
        : score,
      isRotation && points && spread && [points[side], h("small", null, signed(spread[side]))],
    ];
  };
  const games = allGames(view).filter(({ players }) => players.includes(player));
  const rows = [
    ...games.map((game) => ({ round: game.round, cells: cellsOf(game) })),
    ...view.byes.flatMap((some, n) =>
      some.includes(player) ? { round: n + 1, cells: [n + 1, t("Bye"), "–", 0] } : [],
    ),
  ].sort((one, other) => one.round - other.round);
  return figuresTable(
    t("Scorecard: {name}", { name: nameOf(view, player) }),
    ["#", t("Opponent"), t("Score"), t("Points")],
    rows,
  );
}
