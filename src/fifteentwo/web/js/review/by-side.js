import { h } from "../core/dom.js";
import { sideNames } from "../table/names.js";

/**
 * A table of figures with a column for each side.
 * @param {import("../api/types.js").Review} review
 * @param {(readonly [head: string | Node, figures: (string | number)[]])[]} rows
 */
export function bySide(review, rows) {
  const heads = sideNames(review).map((name) => h("th", { scope: "col", translate: "no" }, name));
  const lines = rows.map(([head, figures]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, head),
      figures.map((figure) => h("td", null, figure)),
    ),
  );
  return h(
    "table",
    { class: "figures by-side", style: { "--sides": heads.length } },
    h("thead", null, h("tr", null, h("td"), heads)),
    h("tbody", null, lines),
  );
}
