// What a keep scores with each starter.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { rankIndex, shortName } from "../widgets/card-names.js";

/** @param {{score: number, starters: string[]}[]} spread */
export function spreadTable(spread) {
  const all = spread.flatMap(({ starters }) => starters);
  const most = Math.max(...spread.map(({ starters }) => starters.length));
  const rows = spread.toReversed().map(({ score, starters }) => {
    const bar = h("span", { class: "spread-bar", style: { "--share": starters.length / most } });
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, score),
      h("td", null, h("span", { class: "spread-count" }, bar, starters.length)),
      h("td", null, named(starters, all)),
    );
  });
  const heads = [t("Points"), t("How many"), t("Which starters")];
  return h(
    "table",
    { class: "spread" },
    h("caption", null, t("The hand with each of the {n} possible starters", { n: all.length })),
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", null, rows),
  );
}

/**
 * A rank stands for all its cards; suits are given only where they make a difference.
 * @param {string[]} starters
 * @param {string[]} all
 */
function named(starters, all) {
  /** @param {string} card */
  const wholeRank = (card) => all.every((each) => each[0] !== card[0] || starters.includes(each));
  const names = starters.map((card) => (wholeRank(card) ? rankIndex(card[0]) : shortName(card)));
  return [...new Set(names)].join(", ");
}
