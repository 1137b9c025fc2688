// The keys that answer one question, and a deal as it has been entered so far.
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { context, t } from "../core/i18n.js";
import { DECK } from "../teach/words.js";
import { cardChips } from "../widgets/card.js";
import { cardName, RANKS, rankIndex, shortName } from "../widgets/card-names.js";
import { CardPicker } from "../widgets/card-picker.js";

/**
 * @param {import("../api/types.js").EntryQuestion} question
 * @param {boolean} suited
 * @param {(key: string) => void} onTap
 */
export function pad({ pad: kind, keys, words }, suited, onTap) {
  /** @param {string} key */
  const small = (key) => {
    const isCard = kind !== "points" && key.length > 1;
    const props = {
      class: "entry-key",
      type: "button",
      "data-key": key,
      "data-suit": isCard ? key[1] : null,
      "aria-label": isCard ? cardName(key) : null,
      "aria-disabled": !keys.includes(key),
      onclick: () => keys.includes(key) && onTap(key),
    };
    return h("button", props, isCard ? shortName(key) : rankIndex(key));
  };
  const deck = () =>
    new CardPicker({ onTap }).mark({ disabled: DECK.filter((card) => !keys.includes(card)) });
  const others = words.map(({ key, label }) => {
    const made = button(label, () => onTap(key), { kind: keys.length ? undefined : "primary" });
    made.dataset.key = key;
    return made;
  });
  const listed = h(
    "div",
    { class: ["entry-keys", kind] },
    (kind === "deck" ? RANKS : keys).map(small),
  );
  return { keys: kind === "deck" && suited ? deck().element : listed, others };
}

/** @param {string} key A card, or a rank alone. */
function chip(key) {
  return key.length > 1 ? cardChips([key]) : h("span", { class: "card-chip" }, rankIndex(key));
}

/** @param {import("../api/types.js").EntryDeal} deal */
export function dealFacts({ groups, plays }) {
  const facts = groups.map(({ label, cards }) =>
    h("li", null, h("small", null, label), cards.map(chip)),
  );
  const laid = plays.map(({ own, card }) =>
    h(
      "span",
      { class: ["entry-laid", own && "own"] },
      h(
        "span",
        { class: "visually-hidden" },
        own ? context("laid by", "you") : context("laid by", "them"),
      ),
      chip(card),
    ),
  );
  const play = laid.length > 0 && h("li", null, h("small", null, t("The play")), laid);
  return h("ul", { class: "entry-facts" }, facts, play);
}

/**
 * @param {import("../api/types.js").EntryDeal} deal
 * @param {number} n From 0.
 */
export function dealTitle({ own_crib: isOwn, scores: [own, theirs] }, n) {
  return [
    h("strong", null, t("Deal {n}", { n: n + 1 })),
    h("span", null, isOwn ? t("Your crib") : t("Their crib")),
    h("span", null, t("You {own}, them {theirs}", { own, theirs })),
  ];
}
