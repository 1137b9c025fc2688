// The end of a game: who won and how, the match, and what to do next.
import { gameRecord } from "../api/tables.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { ignoreSecondTap } from "../core/double-tap.js";
import { download } from "../core/download.js";
import { context, plural, t } from "../core/i18n.js";
import { toastError } from "../core/notices.js";
import { motion } from "../core/pace.js";
import { blockButton } from "../online/block-sheet.js";
import { fairDeal, rematchControls } from "../online/ending.js";
import { ratedLine } from "../online/rating.js";
import { isAlone, nameElement, namesBySide, seatName, sideNames, sideTargets } from "./names.js";

/** @typedef {import("../api/types.js").View} View */
/** @typedef {import("../api/types.js").Result} Result */

const CONFETTI = 36;

/**
 * Draws the ending, or brings one that is there up to date.
 * @param {HTMLElement} container
 * @param {import("../api/connection.js").TableConnection} connection
 * @param {View} view
 */
export function showEnding(container, connection, view) {
  const rematch = rematchControls(connection, view);
  const earlier = container.querySelector(".ending-rematch");
  if (earlier) {
    const hadFocus = earlier.contains(document.activeElement);
    fill(earlier, rematch);
    if (hadFocus) container.querySelector("h2")?.focus();
    return;
  }
  ignoreSecondTap();
  const result = /** @type {Result} */ (view.result);
  const withdrawn = connection.events.flatMap((each) =>
    each.kind === "withdrew" ? each.seat : [],
  );
  const resigners = result.resigned ? [...withdrawn, result.resigned] : withdrawn;
  // Someone who resigned has not won, even if the computer in their seat has.
  const { seat, seats, winner } = view;
  const isWon = !!seat && !resigners.includes(seat) && seats[seat - 1].side === winner;
  const hasRivals = !!seat && !view.shared && !isAlone(view);
  const title = h("h2", { tabindex: -1 }, headline(view, isWon));
  fill(
    container,
    h(
      "section",
      { class: ["ending", isWon && "won"], "aria-label": t("Result") },
      h(
        "div",
        { class: "ending-result" },
        h("header", null, title, remarks(view, result, resigners), hasRivals && ratedLine(view)),
        points(view, result),
      ),
      h(
        "div",
        { class: "ending-next" },
        h("div", { class: "ending-rematch" }, rematch),
        h(
          "div",
          { class: "row" },
          button(t("Review the game"), `/review/${view.table}/${view.game}`, { icon: "chat" }),
          button(t("Download the record"), () => saveRecord(view), { icon: "download" }),
        ),
        fairDeal(connection, view),
        hasRivals && view.seats.length === 2 && view.seats.map((each) => blockButton(view, each)),
      ),
    ),
    isWon && motion(1) ? confetti() : null,
  );
  if (!document.querySelector("dialog[open]")) title.focus({ preventScroll: true });
}

/**
 * @param {View} view
 * @param {boolean} isWon
 */
function headline(view, isWon) {
  const winner = view.winner ?? 0;
  const isMatch = view.match.to > 1 && view.match.winner === winner;
  if (isWon) return isMatch ? t("You win the match!") : t("You win!");
  const name = sideNames({ ...view, seat: null })[winner - 1];
  const partners = view.seats.filter(({ side }) => side === winner).length;
  return isMatch
    ? plural("{name} wins the match", "{name} win the match", partners, { name })
    : plural("{name} wins", "{name} win", partners, { name });
}

/**
 * @param {View} view
 * @param {Result} result
 * @param {number[]} resigners Seats.
 */
function remarks(view, { skunks, resigned, out_of_time: late }, resigners) {
  const depth = Math.max(...skunks);
  const line = view.options.skunk_lines[depth - 1];
  const lines = [
    late && outOfTime(view, late),
    !resigned && !late && view.options.finish_loses && reachedTheFinish(view),
    depth === 1 && t("A skunk: the loser did not reach {line}.", { line }),
    depth === 2 && t("A double skunk: the loser did not reach {line}.", { line }),
    ...resigners.map((seat) => resignation(view, seat, seat === resigned)),
    view.practice && t("A practice game, which your totals leave out."),
  ];
  return lines.map((text) => (text ? h("p", null, text) : null));
}

/**
 * @param {View} view
 * @param {number} seat
 */
function outOfTime(view, seat) {
  return seat === view.seat
    ? t("You ran out of time.")
    : t("{name} ran out of time.", { name: seatName(view, seat) });
}

/**
 * Why the higher score has lost.
 * @param {View} view
 */
function reachedTheFinish(view) {
  const loser = view.seats.find(({ side }) => side !== view.winner)?.seat ?? 1;
  const { target } = view.options;
  return loser === view.seat
    ? t("You reached {target} first, and in this game that loses.", { target })
    : t("{name} reached {target} first, and in this game that loses.", {
        name: seatName(view, loser),
        target,
      });
}

/**
 * @param {View} view
 * @param {number} seat
 * @param {boolean} endedTheGame
 */
function resignation(view, seat, endedTheGame) {
  const [isOwn, name] = [seat === view.seat, seatName(view, seat)];
  if (endedTheGame) return isOwn ? t("You resigned.") : t("{name} resigned.", { name });
  return isOwn
    ? t("You resigned, and a computer played on in your seat.")
    : t("{name} resigned, and a computer played on in that seat.", { name });
}

/**
 * @param {View} view
 * @param {Result} result
 */
function points(view, result) {
  /**
   * @param {string} label
   * @param {(string | number)[]} figures
   * @param {string} [kind]
   */
  const row = (label, figures, kind) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, label),
      figures.map((figure) => h("td", null, figure)),
    );
  const names = namesBySide(view).map((partners, n) =>
    h("th", { scope: "col", class: `side-${n + 1}` }, partners.map(nameElement)),
  );
  const skunks = result.skunks.map((depth) => ["–", t("Skunk"), t("Double skunk")][depth]);
  const { to, games } = view.match;
  const targets = sideTargets(view);
  /** @param {keyof Result["points"][number]} part */
  const from = (part) => result.points.map((side) => side[part] ?? 0);
  return h(
    "table",
    { class: "figures" },
    h("thead", null, h("tr", null, h("td"), names)),
    h(
      "tbody",
      null,
      row(context("points from", "The play"), from("play")),
      row(context("points from", "Hands"), from("hand")),
      row(context("points from", "Cribs"), from("crib")),
      view.options.counting === "muggins" && row(t("Muggins"), from("muggins")),
      row(t("Score"), view.scores, "total"),
      new Set(targets).size > 1 && row(t("Needed"), targets),
      skunks.length > 2 && result.skunks.some(Boolean) && row(t("Skunk"), skunks, "skunks"),
      to > 1 && row(t("Match to {games}", { games: to }), games, "match"),
    ),
  );
}

/** @param {View} view */
async function saveRecord({ table, game }) {
  try {
    download(`fifteentwo-${table}-${game}.txt`, await gameRecord(table, game));
  } catch (error) {
    toastError(error);
  }
}

function confetti() {
  const piece = () =>
    h("i", {
      style: { "--x": Math.random(), "--drift": Math.random() - 0.5, "--late": Math.random() },
    });
  return h(
    "div",
    { class: "confetti", "aria-hidden": true },
    Array.from({ length: CONFETTI }, piece),
  );
}
