// One choice, judged: its grade, the best move, why, and the figures a tap away.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { optionsTable } from "./options.js";
import { cost, gradeBadge, spell, withCards } from "./words.js";

/** @typedef {import("../api/types.js").Verdict} Verdict */

/**
 * @param {Verdict} verdict
 * @param {string} [aside] Whom the reasons speak to, when that is not the reader.
 */
export function verdictCard(verdict, aside) {
  const figures = h("details", null, h("summary", null, t("Every option")));
  // A review holds dozens of these, and few are ever opened.
  figures.addEventListener("toggle", () => figures.append(...details(verdict)), { once: true });
  return h("div", { class: "verdict" }, gradeLine(verdict), why(verdict, aside), figures);
}

/** @param {Pick<Verdict, "grade"> & import("./words.js").Loss} verdict */
export function gradeLine(verdict) {
  return h("p", { class: "row" }, gradeBadge(verdict.grade), h("small", null, cost(verdict)));
}

/**
 * @param {Verdict} verdict
 * @param {string} [aside]
 */
export function why({ kind, best, chosen, options, reasons }, aside) {
  const isAsGood = options.some((option) => option.as_good && `${option.cards}` === `${chosen}`);
  if (isAsGood && !reasons.length) return null;
  const values = { cards: spell(best) };
  const better =
    kind === "discard" ? t("Better: throw {cards}.", values) : t("Better: lay {cards}.", values);
  return h(
    "p",
    { class: "coach-words" },
    !isAsGood && h("strong", { class: "better" }, withCards(better), " "),
    aside && [h("em", null, aside), " "],
    withCards(reasons.join(" ")),
  );
}

/** @param {import("../api/types.js").Advice} advice */
export function details(advice) {
  const { position } = advice;
  const link =
    position && h("a", { href: `/analysis?${position}` }, t("Open in the analysis page"));
  return [boardAdvice(advice), optionsTable(advice), h("p", null, link)];
}

/** @param {import("../api/types.js").Advice} advice */
export function boardAdvice({ board_advice: { lead, text } }) {
  return h("p", { class: "notice board-advice", "data-lead": lead }, text);
}
