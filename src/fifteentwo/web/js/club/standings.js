// The standings and the knockout's bracket.
import { button } from "../core/controls.js";
import { h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { nameElement, nameOf, roundName, signed } from "./words.js";

/** @typedef {import("../api/types.js").Tournament} Tournament */
/** @typedef {import("../core/dom.js").Child} Child */

/** @param {import("./live-night.js").LiveNight} night */
export function standingsTab({ view, id }) {
  return [
    bracket(view),
    standingsTable(view, view.standings),
    rankingNote(),
    h(
      "div",
      { class: "row club-links" },
      button(t("Big screen"), `/club/${id}/screen`, { icon: "play" }),
      button(t("Season"), `/club/${id}/season`, { icon: "chart" }),
      button(t("Sheet to print"), `/club/${id}/print`, { icon: "log" }),
      csvButton(`/api/tournaments/${id}`),
    ),
  ];
}

export function rankingNote() {
  const text = t(
    "A win is 2 game points, and a skunk 3. Ties go to more wins, then to the spread: points for, less points against.",
  );
  return h("small", null, text);
}

/** @param {string} path Of a night or a season. */
export function csvButton(path) {
  const link = button(t("Download CSV"), `${path}/standings.csv`, { icon: "download" });
  return update(link, { download: true });
}

/**
 * @param {Tournament} view
 * @param {Tournament["standings"]} standings All of them, or a part.
 */
export function standingsTable(view, standings) {
  const rows = standings.map((each) => ({
    cells: standingCells(each, view.players[each.player - 1].left ? t("Has left") : ""),
    isOwn: each.player === view.you.player,
  }));
  return figuresTable(t("Standings"), standingHeads(), rows);
}

export function standingHeads() {
  return ["#", t("Name"), t("Points"), t("Wins"), t("Spread")];
}

/**
 * @param {Omit<Tournament["standings"][number], "player">} standing
 * @param {string} remark
 */
export function standingCells({ rank, name, points, wins, games, spread }, remark) {
  const who = [nameElement(name), remark && h("small", null, remark)];
  return [games ? rank : "–", who, h("strong", null, points), `${wins}/${games}`, signed(spread)];
}

/**
 * The second cell of each row names it.
 * @param {string} label
 * @param {string[]} heads
 * @param {{cells: Child[], isOwn?: boolean}[]} rows
 */
export function figuresTable(label, heads, rows) {
  const head = heads.map((text) => h("th", { scope: "col" }, text));
  const body = rows.map(({ cells, isOwn }) =>
    h(
      "tr",
      { class: isOwn && "club-own" },
      cells.map((cell, n) => (n === 1 ? h("th", { scope: "row" }, cell) : h("td", null, cell))),
    ),
  );
  return h(
    "div",
    { class: "scroll-x", role: "group", "aria-label": label, tabindex: 0 },
    h(
      "table",
      { class: "figures club-figures" },
      h("thead", null, h("tr", null, head)),
      h("tbody", null, body),
    ),
  );
}

/** @param {Tournament} view */
export function bracket(view) {
  const rounds = view.knockout?.rounds.map((matches, n) =>
    h(
      "section",
      { class: "stack" },
      h("h2", null, roundName(view, view.rounds.length + n + 1)),
      h(
        "div",
        { class: "club-list" },
        matches.map((match) => matchRow(view, match)),
      ),
    ),
  );
  return rounds && h("div", { class: "columns club-bracket" }, rounds);
}

/**
 * @param {Tournament} view
 * @param {import("../api/types.js").KnockoutMatch} match
 */
export function matchRow(view, { players, wins, winner, games }) {
  const sides = players.map((player, side) =>
    h(
      "span",
      { class: ["club-side", player && player === winner ? "club-won" : ""] },
      player
        ? nameElement(nameOf(view, player))
        : h("span", { class: "muted" }, winner ? t("Bye") : t("Still to be decided")),
      h("span", null, games.length > 0 && wins[side]),
    ),
  );
  const where = !winner && games[0] && t("Table {table}", { table: games[0].table });
  return h("div", { class: "club-row club-game" }, where && h("small", null, where), sides);
}
