// The player's level on the ladder of the computer's, and how it has moved from game to game.
import { choice } from "../core/controls.js";
import { fill, h, svg } from "../core/dom.js";
import { decimal, percent, plural, t } from "../core/i18n.js";
import { day, reviewAddress } from "./game-list.js";

/** @typedef {import("../api/types.js").LevelReport} Report */
/** @typedef {import("../api/types.js").LevelRating} Rating */
/** @typedef {keyof import("../api/types.js").LevelRatings} Part */

const FEWEST_SLOTS = 8;

/** @param {Rating} rating */
export function levelRange({ low, high }) {
  return low === high ? "" : t("Probably between {low} and {high}.", { low, high });
}

/**
 * @param {Report} report
 * @param {boolean} isTitled Whether to say which rules it is for.
 */
export function levelPanel(report, isTitled) {
  const { after } = report.games[report.games.length - 1];
  const names = { all: t("Overall"), discard: t("Discards"), play: t("The play") };
  const parts = /** @type {Part[]} */ (Object.keys(names)).filter((part) => after[part]);
  const basis = plural("From your last game.", "From your last {n} games.", report.counted);
  const chart = h("div", { class: "level-chart" }, plot(report, "all"));
  const options = parts.map((value) => ({ value, label: names[value] }));
  return h(
    "div",
    { class: "panel stack level" },
    isTitled && h("h3", null, report.title),
    h(
      "p",
      { class: "level-name" },
      h("strong", null, after.all.level),
      h("small", null, basis, " ", levelRange(after.all)),
    ),
    parts.map((part) => gauge(names[part], /** @type {Rating} */ (after[part]), report)),
    choice(t("Game by game"), options, "all", (part) => fill(chart, plot(report, part))),
    chart,
    h(
      "small",
      null,
      t(
        "Each dot is a game, and opens its review. The line is your level as it then stood, and the band how far out that may be.",
      ),
    ),
  );
}

/**
 * @param {string} name
 * @param {Rating} rating
 * @param {Report} report
 */
function gauge(name, rating, { ladder, unit }) {
  const { error_rate: rate, level, place, lowest, highest } = rating;
  const cost =
    unit === "chance"
      ? t("Errors cost {cost} of a win for each choice.", { cost: percent(rate, 2) })
      : t("Errors cost {cost} points for each choice.", { cost: decimal(rate, 2) });
  /** Each level has a band of its own, and stands in the middle of it. @param {number} at */
  const share = (at) => (at + 0.5) / ladder.length;
  const style = { "--at": share(place), "--from": share(lowest), "--to": share(highest) };
  const label = `${level}. ${levelRange(rating)}`;
  return h(
    "div",
    { class: "gauge" },
    h("p", null, h("span", null, name), h("strong", null, level)),
    h("div", { role: "img", "aria-label": label, title: label, style }),
    h("small", null, cost),
  );
}

/**
 * @param {Report} report
 * @param {Part} part
 */
function plot({ games, ladder }, part) {
  const slots = Math.max(games.length, FEWEST_SLOTS);
  const top = ladder.length - 0.5;
  /** @param {"place" | "lowest" | "highest"} figure */
  const points = (figure) =>
    games.flatMap(({ after }, n) => {
      const rating = after[part];
      const across = games.length > 1 ? [n + 0.5] : [0.2, 0.8];
      return rating ? across.map((x) => `${x},${top - rating[figure]}`) : [];
    });
  const lines = svg(
    "svg",
    { viewBox: `0 0 ${slots} ${ladder.length}`, preserveAspectRatio: "none", "aria-hidden": true },
    svg("polygon", { points: [...points("highest"), ...points("lowest").reverse()].join(" ") }),
    svg("polyline", { points: points("place").join(" ") }),
  );
  const dots = games.map((game) => {
    const rating = game.alone[part];
    if (!rating) return h("span");
    const label = `${day(game.finished)}: ${rating.level}`;
    const style = { "--at": (rating.place + 0.5) / ladder.length };
    return h("a", { href: reviewAddress(game), "aria-label": label, title: label, style });
  });
  const ends = new Set([games[0], games[games.length - 1]].map(({ finished }) => day(finished)));
  /** @param {Iterable<string>} texts */
  const spans = (texts) => [...texts].map((text) => h("span", null, text));
  const width = `${(100 * games.length) / slots}%`;
  return [
    h("div", { class: "level-scale", "aria-hidden": true }, spans(ladder.toReversed())),
    h("div", { class: "level-dots", style: { "--slots": slots } }, lines, dots),
    h("div", { class: "level-days", "aria-hidden": true, style: { width } }, spans(ends)),
  ];
}
