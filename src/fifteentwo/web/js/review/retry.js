// Try it again: the same choice once more, with only what that seat could see.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { situation } from "../teach/situation.js";
import { gradeLine } from "../teach/verdict.js";
import { isError, moveName, paragraph } from "../teach/words.js";

/** @typedef {import("../api/types.js").Verdict} Verdict */

/** @param {Verdict} verdict */
export function retryButton(verdict) {
  return button(t("Try it again"), () => retry(verdict), { icon: "again", kind: "small" });
}

/** @param {Verdict} verdict */
function retry(verdict) {
  const { options, kind, best } = verdict;
  const answer = h("div", { class: "verdict retry-answer", "aria-live": "polite" });
  const task =
    kind === "discard"
      ? plural("Tap the card to throw.", "Tap the {n} cards to throw.", best.length)
      : t("Tap the card to lay.");
  /** @type {string[]} */
  let picked = [];

  /** @param {string[]} cards */
  const pick = (cards) => {
    picked = cards;
    const isWhole = cards.length === best.length;
    const option = options.find((each) => each.cards.every((card) => cards.includes(card)));
    hand.mark({ selected: cards, advised: option?.as_good ? cards : [] });
    if (!option) {
      fill(answer, h("p", null, isWhole ? t("That card would take the count past 31.") : task));
      return;
    }
    const { grade, loss, reasons = [] } = option;
    fill(
      answer,
      gradeLine({ ...verdict, grade, loss }),
      // The reasons name the best move, so they wait until the choice is a sound one.
      isError(grade)
        ? h("p", null, t("There is something better. Try another."))
        : [h("p", { class: "better" }, moveName(kind, option.cards)), paragraph(reasons)],
    );
  };
  /** @param {string} card */
  const onTap = (card) => {
    if (picked.includes(card)) pick(picked.filter((each) => each !== card));
    else pick(picked.length < best.length ? [...picked, card] : [card]);
  };
  const { element, hand } = situation(verdict, onTap);
  pick([]);
  openSheet({
    title: t("Try it again"),
    body: [element, answer],
    actions: button(t("Show me the best"), () => pick(best), { icon: "bulb" }),
  });
}
