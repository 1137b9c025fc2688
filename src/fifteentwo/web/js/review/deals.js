// The game as annotated text, deal by deal.
import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { seatName } from "../table/names.js";
import { gradeLine, why } from "../teach/verdict.js";
import { gradeSign, isError, paragraph } from "../teach/words.js";
import { cardChips } from "../widgets/card.js";
import { bySide } from "./by-side.js";

/** @typedef {import("../api/types.js").Review} Review */

/**
 * @param {Review} review
 * @param {(index: number) => void} goTo
 */
export function dealByDeal(review, goTo) {
  const { deals, steps } = review;
  const panels = deals.map(({ number, points, summary }) => {
    const indexes = steps.flatMap(({ deal }, index) => (deal === number ? [index] : []));
    const signs = indexes.flatMap((index) => {
      const { verdict } = steps[index];
      return verdict?.seat === review.seat && isError(verdict.grade)
        ? gradeSign(verdict.grade)
        : [];
    });
    const head = h(
      "summary",
      null,
      h("strong", null, t("Deal {deal}", { deal: number })),
      signs,
      h("span", { class: "muted" }, scoreOf(review, steps[indexes[indexes.length - 1]].scores)),
      h("small", null, summary),
    );
    const details = h("details", { class: "panel deal-details", open: deals.length === 1 }, head);
    const write = () =>
      details.append(
        h(
          "ol",
          null,
          indexes.map((index) => line(review, index, goTo)),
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
 * The reader's score first.
 * @param {Review} review
 * @param {number[]} scores
 */
function scoreOf({ side }, scores) {
  return [...scores.slice(side - 1), ...scores.slice(0, side - 1)].join("–");
}

/**
 * @param {Review} review
 * @param {number} index
 * @param {(index: number) => void} goTo
 */
function line(review, index, goTo) {
  const { text, aside, hands, verdict, story } = review.steps[index];
  const held = hands.map((hand, n) => h("p", null, cardChips(hand), " ", seatName(review, n + 1)));
  return h(
    "li",
    null,
    h(
      "div",
      { class: "verdict" },
      h("div", { class: "row" }, paragraph([text], "replay-text"), verdict && gradeLine(verdict)),
      held,
      verdict && why(verdict, aside),
      story.length > 0 && paragraph(story, "muted"),
    ),
    iconButton("cards", t("See it on the table"), () => goTo(index)),
  );
}

/**
 * @param {number[]} bySide
 * @returns {[string, number[]][]}
 */
function mugginsRow(bySide) {
  return bySide.some(Boolean) ? [[t("Muggins"), bySide]] : [];
}
