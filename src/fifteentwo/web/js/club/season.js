// The totals of all the nights in a season.
import { requestWithRetry } from "../api/request.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { plural, t } from "../core/i18n.js";
import { nextNightButton } from "./organiser.js";
import { csvButton, figuresTable, rankingNote, standingCells, standingHeads } from "./standings.js";
import { nameElement, nightDate, nightName } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {import("../api/types.js").Tournament} view
 */
export async function showSeason(root, view) {
  const path = `/api/seasons/${view.season}`;
  /** @type {import("../api/types.js").Season} */
  const { nights, standings } = await requestWithRetry(path);
  const rows = standings.map((each) => {
    const remarks = [
      plural("{n} night", "{n} nights", each.nights),
      each.knockouts > 0 && plural("{n} knockout won", "{n} knockouts won", each.knockouts),
    ];
    return { cells: standingCells(each, remarks.filter(Boolean).join(", ")) };
  });
  const links = nights.map((night) =>
    h(
      "a",
      { class: "club-row", href: `/club/${night.tournament}` },
      nameElement(nightName(night)),
      h("small", null, nightDate(night)),
    ),
  );
  fill(
    frame(root, { title: t("Season"), back: `/club/${view.tournament}` }),
    rows.length
      ? [figuresTable(t("Season"), standingHeads(), rows), rankingNote()]
      : h("p", { class: "notice" }, t("No game has a score yet.")),
    h("h2", null, plural("{n} night", "{n} nights", nights.length)),
    h("div", { class: "club-list" }, links),
    h(
      "div",
      { class: "row club-links" },
      csvButton(path),
      view.you.organiser && nextNightButton(view),
    ),
  );
}
