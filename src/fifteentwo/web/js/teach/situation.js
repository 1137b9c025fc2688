// What a seat saw when it chose: the score, the crib, the count and its own cards.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { cardChips } from "../widgets/card.js";
import { CardRow } from "../widgets/card-row.js";

/**
 * @param {import("../api/types.js").Advice} advice
 * @param {(card: string) => void} [onTap]
 */
export function situation(advice, onTap) {
  const { kind, scores, earlier, pile, count } = advice;
  const hand = new CardRow({ label: t("Your cards"), onTap }).show(advice.hand, advice.starter);
  const facts = [
    t("You {own}, them {theirs}", { own: scores[0], theirs: scores.slice(1).join(" / ") }),
    advice.own_crib ? t("Your crib") : t("Their crib"),
  ];
  const laid = pile.length
    ? [h("strong", null, t("The count is {count}:", { count })), " ", cardChips(pile)]
    : [h("strong", null, t("You lead."))];
  const element = h(
    "div",
    { class: "situation felt" },
    h(
      "p",
      { class: "row" },
      facts.map((fact) => h("span", { class: "badge" }, fact)),
    ),
    earlier.length > 0 && h("p", null, t("Laid earlier:"), " ", cardChips(earlier)),
    kind === "play" && h("p", null, laid),
    hand.element,
  );
  return { element, hand };
}
