// The review's first screen: the result, the turning points and the costliest choices.
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { gradeLine, why } from "../teach/verdict.js";
import { gradeSign, shortCost, withCards } from "../teach/words.js";
import { playOnButton } from "./play-on.js";
import { retryButton } from "./retry.js";

/** @typedef {import("../api/types.js").Review} Review */

/**
 * @param {Review} review
 * @param {(index: number) => void} goTo
 */
export function overview(review, goTo) {
  const { result, summary } = review;
  return h(
    "div",
    { class: "review-overview" },
    h("div", { class: "review-heading" }, h("h2", null, result), h("p", null, summary.join(" "))),
    turningPoints(review, goTo),
    costliest(review, goTo),
  );
}

/**
 * @param {Review} review
 * @param {(index: number) => void} goTo
 */
function turningPoints({ turning_points: points }, goTo) {
  const rows = points.map(({ deal, step, text }) => {
    const words = [h("strong", null, t("Deal {deal}.", { deal })), " ", text];
    return h("li", null, h("button", { type: "button", onclick: () => goTo(step) }, words));
  });
  const list = h("ol", { class: "turning-points" }, rows);
  return rows.length > 0 && h("section", null, h("h3", null, t("Turning points")), list);
}

/**
 * @param {Review} review
 * @param {(index: number) => void} goTo
 */
function costliest(review, goTo) {
  const { steps, seat } = review;
  const rows = review.costliest.map((index) => costlyChoice(review, index, goTo));
  const isOther = review.own_seat && review.own_seat !== seat;
  const name = isOther && review.seats[seat - 1].name;
  const title = name ? t("{name}’s costliest choices", { name }) : t("Your costliest choices");
  const allSound = name
    ? t("None: every choice was sound.")
    : t("None: every choice of yours was sound. Well played!");
  const hasChosen = steps.some(({ verdict }) => verdict?.seat === seat);
  const body = rows.length
    ? h("ol", { class: "costliest" }, rows)
    : h("p", { class: "notice" }, hasChosen ? allSound : t("None: there was no choice to judge."));
  return h("section", null, h("h3", null, title), body);
}

/**
 * @param {Review} review
 * @param {number} index
 * @param {(index: number) => void} goTo
 */
function costlyChoice(review, index, goTo) {
  const { deal, move, aside, verdict } = review.steps[index];
  if (!verdict) return null;
  const head = h(
    "summary",
    null,
    gradeSign(verdict.grade),
    h("span", null, h("strong", null, t("Deal {deal}.", { deal })), " ", withCards(move)),
    h("small", null, shortCost(verdict)),
  );
  // Folded away again, so that trying it again is still a test.
  const answer = h(
    "details",
    null,
    h("summary", null, t("What was better, and why")),
    why(verdict, aside),
  );
  const actions = [
    retryButton(verdict),
    playOnButton(review, index),
    button(t("See it on the table"), () => goTo(index), { kind: "quiet small" }),
  ];
  const body = [gradeLine(verdict), answer, h("p", { class: "row" }, actions)];
  return h("li", null, h("details", null, head, h("div", { class: "verdict" }, body)));
}
