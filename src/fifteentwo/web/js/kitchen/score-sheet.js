// Every tap of the game so far, latest first.
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { cardChips } from "../widgets/card.js";
import { tapText } from "./messages.js";

/** @param {import("./board-state.js").BoardState} state */
export function openScoreSheet(state) {
  const lines = state.taps.map((tap, n) =>
    h(
      "li",
      { class: "side" in tap && `side-${tap.side}` },
      h(state.isOver && n >= state.pegged.length ? "s" : "span", null, tapText(state, n)),
      tap.kind === "count" &&
        h("span", null, cardChips(tap.cards), " + ", cardChips([tap.starter])),
      "side" in tap && n < state.pegged.length && h("b", null, holeAfter(state, tap.side, n)),
    ),
  );
  openSheet({
    title: t("Score sheet"),
    body: lines.length
      ? h("ol", { class: "score-sheet", reversed: true }, lines.reverse())
      : h("p", null, t("Nothing has been pegged in this game yet.")),
    actions: [
      button(t("Change the names"), "/kitchen?names"),
      button(t("Start a new match"), "/kitchen?new"),
    ],
  });
}

/**
 * @param {import("./board-state.js").BoardState} state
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
