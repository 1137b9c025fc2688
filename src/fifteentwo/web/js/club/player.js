// A player's tab: choosing their name, then their next game, last score and scorecard.
import { storeSeat } from "../api/secrets.js";
import { boardAddress, nightRequest } from "../api/tournaments.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { locale, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { writeStoredText } from "../core/storage.js";
import { disputeButton, openGame, scoreStatus } from "./game-sheet.js";
import { scorecard } from "./scorecard.js";
import { allGames, gameName, nameElement, nameOf, scoreLine, signed } from "./words.js";

/** @typedef {import("./live-night.js").LiveNight} LiveNight */
/** @typedef {import("../api/types.js").NightGame} NightGame */

/** @param {LiveNight} night */
export function playerTab(night) {
  const { view } = night;
  const { player, person } = view.you;
  if (!player) return nameChoice(night);
  const games = allGames(view).filter(({ players }) => players.includes(player));
  const next = games.find(({ scores }) => !scores);
  const last = games.filter(({ scores }) => scores).at(-1);
  const own = view.standings.find((each) => each.player === player) ?? view.standings[0];
  const release = () =>
    night.send(`/players/${player}/claim?person=${person}`, { method: "DELETE" });
  return [
    h("h2", null, nameElement(own.name)),
    last && lastScore(night, last),
    byeNotice(view, player, next),
    next ? nextGame(night, next, player) : h("p", { class: "notice" }, noGameText(view, player)),
    h("h3", null, t("Your scorecard")),
    scorecard(view, player, (game) => openGame(night, game)),
    own.games > 0 &&
      h(
        "p",
        { class: "club-totals" },
        t("Place {rank} of {players}. Game points: {points}. Wins: {wins}. Spread: {spread}.", {
          ...own,
          players: view.players.length,
          spread: signed(own.spread),
        }),
      ),
    button(t("This is not me"), asyncHandler(release), { kind: "quiet" }),
  ];
}

/** @param {LiveNight} night */
function nameChoice(night) {
  const people = night.view.players
    .flatMap(({ player, people, claimed }) =>
      people.map((name, n) => ({ name, player, person: n + 1, isTaken: claimed[n] })),
    )
    .sort((one, other) => one.name.localeCompare(other.name, locale));
  const rows = people.map(({ name, player, person, isTaken }) => {
    const claim = async () => {
      await nightRequest(night.id, `/players/${player}/claim?person=${person}`, { method: "POST" });
      await night.send("");
      scrollTo(0, 0);
    };
    const note = night.view.pairs && nameOf(night.view, player);
    return h(
      "button",
      { class: "club-row", type: "button", onclick: asyncHandler(claim) },
      nameElement(name),
      h("small", null, isTaken ? t("Already chosen") : note),
    );
  });
  return [
    h("h2", null, t("Which is your name?")),
    h("p", null, t("Tap it to see your table and opponent. If it is missing, ask the organiser.")),
    h("div", { class: "club-list club-names" }, rows),
  ];
}

/**
 * @param {LiveNight} night
 * @param {NightGame} game
 * @param {number} player
 */
function nextGame(night, game, player) {
  const { view } = night;
  const { round, players, online } = game;
  const [one, other] = players.map((each) => view.players[each - 1].people);
  const board = boardAddress({
    night: night.id,
    round,
    game: game.game,
    players,
    variant: view.variant,
    target: view.target,
    names: one.flatMap((name, n) => [name, other[n]]),
  });
  const sit = async () => {
    const body = { round, players, game: game.game };
    const ticket = await nightRequest(night.id, "/tables", { body });
    storeSeat(ticket);
    writeStoredText(`night.${ticket.table}`, night.id);
    await navigate(`/t/${ticket.table}`);
  };
  const opponent = nameOf(view, players[1 - players.indexOf(player)]);
  return h(
    "section",
    { class: "panel stack club-next", "aria-label": t("Your next game") },
    h("p", { class: "muted" }, gameName(view, game)),
    h("p", { class: "club-table" }, t("Table {table}", { table: game.table })),
    h("p", { class: "club-opponent" }, t("against {name}", { name: opponent })),
    online && button(t("Go to the online table"), asyncHandler(sit), { kind: "primary" }),
    button(t("Enter the score"), () => openGame(night, game), { kind: online ? "" : "primary" }),
    h(
      "div",
      { class: "row" },
      button(t("Use the board"), board, { icon: "pegs" }),
      !online && button(t("Play online"), asyncHandler(sit), { icon: "cards" }),
    ),
  );
}

/**
 * @param {LiveNight} night
 * @param {NightGame} game
 */
function lastScore(night, game) {
  const { view } = night;
  return h(
    "section",
    { class: ["notice stack club-last", game.disputed_by && "error"] },
    h("strong", null, `${gameName(view, game)}: ${scoreLine(view, game)}`),
    h("div", { class: "row club-head" }, scoreStatus(view, game), disputeButton(night, game)),
  );
}

/**
 * @param {import("../api/types.js").Tournament} view
 * @param {number} player
 * @param {NightGame | undefined} next
 */
function byeNotice({ byes, current_round: current }, player, next) {
  const round =
    1 + byes.findIndex((some, n) => current && n + 1 >= current && some.includes(player));
  const isNext = round > 0 && (!next || round < next.round);
  return isNext && h("p", { class: "notice club-bye" }, t("You sit out round {round}.", { round }));
}

/**
 * @param {import("../api/types.js").Tournament} view
 * @param {number} player
 */
function noGameText({ knockout, players }, player) {
  if (knockout?.champion === player) return t("You have won the knockout!");
  if (players[player - 1].left) return t("You have left. To come back, ask the organiser.");
  const isWaiting = knockout?.rounds
    .flat()
    .some((match) => !match.winner && match.players.includes(player));
  return isWaiting
    ? t("You are through. Your next opponent is still playing.")
    : t("You have no more games to play.");
}
