// The game to be read, as an annotated example is.
import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { seatName } from "../table/names.js";
import { gradeLine, why } from "../teach/verdict.js";
import { gradeSign, isError, paragraph } from "../teach/words.js";
import { cardChips } from "../widgets/card.js";
import { bySide } from "./by-side.js";

/** @typedef {import("./types.js").Review} Review */

/**
 * @param {Review} review
 * @param {(place: number) => void} goTo
 */
export function dealByDeal(review, goTo) {
  const { deals, steps } = review;
  const chapters = deals.map(({ number, points, summary }) => {
    const places = steps.flatMap(({ deal }, place) => (deal === number ? [place] : []));
    const signs = places.flatMap((place) => {
      const { verdict } = steps[place];
      return verdict?.seat === review.seat && isError(verdict.grade)
        ? gradeSign(verdict.grade)
        : [];
    });
    const head = h(
      "summary",
      null,
      h("strong", null, t("Deal {deal}", { deal: number })),
      signs,
      h("span", { class: "muted" }, scoreOf(review, steps[places[places.length - 1]].scores)),
      h("small", null, summary),
    );
    const chapter = h("details", { class: "panel chapter", open: deals.length === 1 }, head);
    const write = () =>
      chapter.append(
        h(
          "ol",
          null,
          places.map((place) => line(review, place, goTo)),
        ),
        bySide(review, [
          [t("The play"), points.map(({ play }) => play)],
          [t("The hand"), points.map(({ hand }) => hand)],
          [t("The crib"), points.map(({ crib }) => crib)],
          ...mugginsRow(points.map(({ muggins }) => muggins)),
        ]),
      );
    chapter.addEventListener("toggle", write, { once: true });
    return chapter;
  });
  return h("div", { class: "chapters" }, chapters);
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
 * @param {number} place
 * @param {(place: number) => void} goTo
 */
function line(review, place, goTo) {
  const { text, aside, hands, verdict, story } = review.steps[place];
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
    iconButton("cards", t("See it on the table"), () => goTo(place)),
  );
}

/**
 * @param {number[]} bySide
 * @returns {[string, number[]][]}
 */
function mugginsRow(bySide) {
  return bySide.some(Boolean) ? [[t("Muggins"), bySide]] : [];
}
