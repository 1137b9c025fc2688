// Every tap of the game so far, latest first.
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { cardChips } from "../widgets/card.js";
import { tapWords } from "./words.js";

/** @param {import("./standing.js").Standing} standing */
export function openScoreSheet(standing) {
  const lines = standing.taps.map((tap, n) =>
    h(
      "li",
      { class: "side" in tap && `side-${tap.side}` },
      h(standing.isOver && n >= standing.pegged.length ? "s" : "span", null, tapWords(standing, n)),
      tap.kind === "count" &&
        h("span", null, cardChips(tap.cards), " + ", cardChips([tap.starter])),
      "side" in tap && n < standing.pegged.length && h("b", null, holeAfter(standing, tap.side, n)),
    ),
  );
  openSheet({
    title: t("Score sheet"),
    body: lines.length
      ? h("ol", { class: "score-sheet", reversed: true }, lines.reverse())
      : h("p", null, t("Nothing has been pegged in this game yet.")),
    actions: button(t("Start a new match"), "/kitchen?new", { icon: "plus" }),
  });
}

/**
 * @param {import("./standing.js").Standing} standing
 * @param {number} side
 * @param {number} last Which tap.
 */
function holeAfter({ taps, pegged, sides }, side, last) {
  const own = pegged.filter((_, n) => n <= last && "side" in taps[n] && taps[n].side === side);
  return Math.min(
    own.reduce((sum, points) => sum + points),
    sides[side - 1].score,
  );
}
