// The game as annotated text, deal by deal.
import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { gradeLine, why } from "../teach/verdict.js";
import { gradeSign, isError, paragraph } from "../teach/words.js";
import { bySide } from "./by-side.js";

/** @typedef {import("../api/types.js").Review} Review */

/**
 * @param {Review} review
 * @param {(index: number) => void} goTo
 */
export function dealByDeal(review, goTo) {
  const { deals, steps } = review;
  const panels = deals.map(({ number, points, scores, lines, summary }) => {
    const signs = lines.flatMap(({ step, judged }) => {
      const { verdict } = steps[step];
      return judged && verdict?.seat === review.seat && isError(verdict.grade)
        ? gradeSign(verdict.grade)
        : [];
    });
    const head = h(
      "summary",
      null,
      h("strong", null, t("Deal {deal}", { deal: number })),
      signs,
      h("span", { class: "muted" }, scores.join("–")),
      h("small", null, summary),
    );
    const details = h("details", { class: "panel deal-details", open: deals.length === 1 }, head);
    const write = () =>
      details.append(
        h(
          "ol",
          null,
          lines.map((each) => line(review, each, goTo)),
        ),
        bySide(review, [
          [t("The play"), points.map(({ play }) => play)],
          [t("The hand"), points.map(({ hand }) => hand)],
          [t("The crib"), points.map(({ crib }) => crib)],
          ...mugginsRow(points.map(({ muggins }) => muggins)),
        ]),
      );
    details.addEventListener("toggle", write, { once: true });
    return details;
  });
  return h("div", { class: "deal-list" }, panels);
}

/**
 * @param {Review} review
 * @param {import("../api/types.js").DealLine} shown
 * @param {(index: number) => void} goTo
 */
function line(review, { step, text, judged, story }, goTo) {
  const { aside } = review.steps[step];
  const verdict = judged && review.steps[step].verdict;
  return h(
    "li",
    null,
    h(
      "div",
      { class: "verdict" },
      h("div", { class: "row" }, paragraph([text]), verdict && gradeLine(verdict)),
      verdict && why(verdict, aside),
      story.length > 0 && paragraph(story, "muted"),
    ),
    iconButton("cards", t("See it on the table"), () => goTo(step)),
  );
}

/**
 * @param {number[]} bySide
 * @returns {[string, number[]][]}
 */
function mugginsRow(bySide) {
  return bySide.some(Boolean) ? [[t("Muggins"), bySide]] : [];
}
