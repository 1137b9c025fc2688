// The chance of winning that the player's choices gave up, game by game, with its running average.
import { h, svg } from "../core/dom.js";
import { percent, plural, t } from "../core/i18n.js";
import { day, reviewAddress } from "./game-list.js";

/** @typedef {import("../api/types.js").PastGame} PastGame */

const GAMES_SHOWN = 30;
const FEWEST_SLOTS = 8;
const AVERAGED = 5;

/** @param {PastGame[]} all Oldest first, each with a cost. */
export function errorChart(all) {
  const costs = all.map(({ cost }) => cost ?? 0);
  const averages = costs.map((_, n) => mean(costs.slice(Math.max(0, n + 1 - AVERAGED), n + 1)));
  const games = all.slice(-GAMES_SHOWN);
  const top = Math.max(1, Math.ceil(Math.max(...costs.slice(-GAMES_SHOWN)) * 10)) / 10;
  const slots = Math.max(games.length, FEWEST_SLOTS);
  const points = averages.slice(-GAMES_SHOWN).map((average, n) => `${n + 0.5},${top - average}`);
  const line = svg(
    "svg",
    { viewBox: `0 0 ${slots} ${top}`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("polyline", { points: points.join(" ") }),
  );
  const scale = [top, top / 2, 0].map((mark) => h("span", null, percent(mark)));
  const ends = new Set([games[0], games[games.length - 1]].map(({ finished }) => day(finished)));
  return h(
    "figure",
    { class: "error-chart panel" },
    h("figcaption", null, trend(costs)),
    h("div", { class: "error-scale", "aria-hidden": true }, scale),
    h(
      "div",
      { class: "error-bars", style: { "--slots": slots } },
      games.map((game) => bar(game, top)),
      line,
    ),
    h(
      "div",
      {
        class: "error-days",
        "aria-hidden": true,
        style: { width: `${(100 * games.length) / slots}%` },
      },
      [...ends].map((text) => h("span", null, text)),
    ),
    h(
      "small",
      null,
      t(
        "Each bar is a game for two, played to its end, and opens its review. The line is the average of five. Lower is better.",
      ),
    ),
  );
}

/** @param {number[]} values */
function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** @param {number[]} costs */
function trend(costs) {
  const latest = costs.slice(-AVERAGED);
  const now = plural(
    "In your last game, your choices cost {cost} of a win.",
    "In your last {n} games, your choices cost {cost} of a win on average.",
    latest.length,
    { cost: percent(mean(latest), 1) },
  );
  if (costs.length < 2 * AVERAGED) return now;
  const cost = percent(mean(costs.slice(-2 * AVERAGED, -AVERAGED)), 1);
  return `${now} ${t("In the five before, the average was {cost}.", { cost })}`;
}

/**
 * @param {PastGame} game
 * @param {number} top
 */
function bar(game, top) {
  const cost = game.cost ?? 0;
  const label = `${day(game.finished)}: ${percent(cost, 1)}`;
  return h("a", {
    href: reviewAddress(game),
    "aria-label": label,
    title: label,
    style: { "--share": cost / top },
  });
}
