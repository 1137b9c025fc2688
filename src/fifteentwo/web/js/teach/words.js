// The coach's sentences and grades, formatted for the page.
import { h } from "../core/dom.js";
import { context, decimal, percent, t } from "../core/i18n.js";
import { cardChips } from "../widgets/card.js";
import { RANKS, SUITS, shortName } from "../widgets/card-names.js";

/** @typedef {import("../api/types.js").Grade} Grade */

export const DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
const CARDS = new Map(DECK.map((card) => [shortName(card), card]));
const ONE_CARD = [...CARDS.keys()].join("|");
// Up to four cards stay on one line, with the stop that follows them.
const SOME_CARDS = new RegExp(`((?:${ONE_CARD})(?: (?:${ONE_CARD})){0,3})([.,:;]?)`);

/** @type {Grade[]} */
export const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];
const SIGNS = { best: "★", good: "✓", inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * The cards that a text names as the page itself writes them.
 * @param {string} text
 */
export function cardsIn(text) {
  return (text.match(new RegExp(ONE_CARD, "g")) ?? []).map((name) => CARDS.get(name) ?? name);
}

/** @param {string[]} cards */
export function spell(cards) {
  return cards.map(shortName).join(" ");
}

/**
 * Text with the cards that it names drawn as small cards.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withCards(text) {
  const found = SOME_CARDS.exec(text);
  if (!found) return [text];
  const [whole, names, stop] = found;
  const chips = cardChips(cardsIn(names));
  const rest = withCards(text.slice(found.index + whole.length));
  return [text.slice(0, found.index), h("span", { class: "named-cards" }, chips, stop), ...rest];
}

/**
 * @param {string[]} sentences
 * @param {string} [kind]
 */
export function paragraph(sentences, kind) {
  return h("p", { class: ["coach-words", kind] }, withCards(sentences.join(" ")));
}

/** @param {Grade} grade */
export function gradeName(grade) {
  return {
    best: context("grade", "Best"),
    good: context("grade", "Good"),
    inaccuracy: context("grade", "Inaccuracy"),
    mistake: context("grade", "Mistake"),
    blunder: context("grade", "Blunder"),
  }[grade];
}

/** @param {Grade} grade */
export function gradeSign(grade) {
  const props = { class: "grade-sign", "data-grade": grade, role: "img" };
  return h("span", { ...props, "aria-label": gradeName(grade) }, SIGNS[grade]);
}

/** @param {Grade} grade */
export function gradeBadge(grade) {
  const sign = h("span", { class: "grade-sign", "aria-hidden": true }, SIGNS[grade]);
  return h("span", { class: "grade", "data-grade": grade }, sign, gradeName(grade));
}

/** @param {Grade} grade */
export function isError(grade) {
  return GRADES.indexOf(grade) > GRADES.indexOf("good");
}

/**
 * "+1.2"
 * @param {number} value
 * @param {number} [digits]
 */
export function signed(value, digits = 1) {
  return (Number(value.toFixed(digits)) > 0 ? "+" : "") + decimal(value, digits);
}

/** @typedef {Pick<import("../api/types.js").Verdict, "loss" | "options" | "played_for">} Loss */

/**
 * What a choice gave up, or nothing if that rounds to nothing.
 * @param {Loss} verdict
 */
export function cost({ loss, options, played_for: playedFor }) {
  if (options[0].win === null) {
    return loss < 0.05 ? "" : t("costs about {points} points", { points: decimal(loss) });
  }
  if (loss < 0.0005) return "";
  const values = { chance: percent(loss, 1) };
  return playedFor === "game"
    ? t("−{chance} to win", values)
    : t("−{chance} of a win, skunks included", values);
}

/** @param {Loss} verdict */
export function shortCost({ loss, options }) {
  return options[0].win === null ? signed(-loss) : percent(-loss, 1);
}

/**
 * "Throw 5♥ 5♣"
 * @param {"discard" | "play"} kind
 * @param {string[]} cards
 */
export function moveName(kind, cards) {
  const names = { cards: spell(cards) };
  return withCards(kind === "discard" ? t("Throw {cards}", names) : t("Lay {cards}", names));
}
