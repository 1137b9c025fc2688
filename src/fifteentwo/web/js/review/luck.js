// Luck and skill: what the cards gave each side, and what its choices cost.
import { h } from "../core/dom.js";
import { decimal, percent, t } from "../core/i18n.js";
import { GRADES, gradeBadge, signed } from "../teach/words.js";
import { bySide } from "./by-side.js";

/** @typedef {import("../api/types.js").Review} Review */

/** @param {Review} review */
export function luckAndSkill(review) {
  const { sides, unit, breakdown } = review;
  /** @param {number} loss */
  const lost = (loss) => (unit === "chance" ? percent(-loss, 1) : signed(-loss));
  /** @param {number | null} points */
  const luck = (points) => (points === null ? "?" : signed(points));
  const bySides = bySide(review, [
    [t("Points from the deals"), sides.map(({ deals }) => luck(deals))],
    [t("Points from the starters"), sides.map(({ starters }) => luck(starters))],
    [t("Cost of the choices"), sides.map(({ loss }) => lost(loss))],
    ...GRADES.map(
      (grade) =>
        /** @type {const} */ ([gradeBadge(grade), sides.map(({ grades }) => grades[grade])]),
    ),
  ]);
  const note = h(
    "small",
    null,
    t("Luck is in points above or below what the cards give on average."),
  );
  return h(
    "div",
    { class: "luck" },
    breakdown.length > 0 && breakdownTable(review),
    h("div", { class: "panel stack" }, bySides, note),
    levels(review),
  );
}

/** @param {Review} review */
function levels({ performance, unit }) {
  /**
   * @param {string} label
   * @param {import("../api/types.js").GameRating | null} rating
   */
  const line = (label, rating) => {
    if (!rating) return null;
    const cost = unit === "chance" ? percent(rating.error_rate, 2) : decimal(rating.error_rate, 2);
    const level = h("span", null, rating.name, " ", h("small", null, cost));
    return h("p", { class: "review-level" }, h("span", null, label), level);
  };
  const seats = performance.map(
    ({ name, all, discard, play }) =>
      all &&
      h(
        "div",
        null,
        h("strong", { translate: "no" }, name),
        line(t("All choices"), all),
        line(t("Discards"), discard),
        line(t("The play"), play),
      ),
  );
  const note = t("The level, and the mean cost of a choice. One game is only a rough guide.");
  return seats.some(Boolean) && h("div", { class: "panel stack" }, seats, h("small", null, note));
}

/**
 * Each change is a bar that starts where the last one ended.
 * @param {Review} review
 */
function breakdownTable({ breakdown, chart }) {
  let reached = 0;
  const spans = breakdown.map(({ chance, is_change: isChange }) => {
    const from = isChange ? reached : 0;
    reached = from + chance;
    return [Math.min(from, reached), Math.max(from, reached)];
  });
  const [low, high] = [Math.min(0, ...spans.flat()), Math.max(1, ...spans.flat())];
  const rows = breakdown.map(({ label, chance, is_change: isChange }, n) => {
    const [from, to] = spans[n].map((end) => `${(100 * (end - low)) / (high - low)}%`);
    const tone = isChange && (chance < 0 ? "down" : "up");
    const bar = h("span", {
      class: ["breakdown-bar", tone],
      style: { "--from": from, "--to": to },
    });
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, label, bar),
      h("td", null, isChange ? `${signed(100 * chance, 0)}%` : percent(chance)),
    );
  });
  const caption = h("caption", null, chart);
  return h(
    "div",
    { class: "panel" },
    h(
      "div",
      { class: "scroll-x" },
      h("table", { class: "figures breakdown" }, caption, h("tbody", null, rows)),
    ),
  );
}
