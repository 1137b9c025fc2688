// Every tap of the game so far, latest first.
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { cardChips } from "../widgets/card.js";
import { headStartText, tapText } from "./messages.js";

/** @param {import("./board-state.js").BoardState} state */
export function openScoreSheet(state) {
  const lines = state.taps.map((tap, n) =>
    h(
      "li",
      { class: "side" in tap && `side-${tap.side}` },
      h(state.isOver && n >= state.pegged.length ? "s" : "span", null, tapText(state, n)),
      tap.kind === "count" &&
        h("span", null, cardChips(tap.cards), " + ", cardChips([tap.starter])),
      typeof state.holes[n] === "number" && h("b", null, state.holes[n]),
    ),
  );
  const headStart = headStartText(state);
  if (headStart) lines.unshift(h("li", null, h("span", null, headStart)));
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
