// For paper: the standings, every round's tables, and a scorecard for each player.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { offerLink } from "../online/share.js";
import { byeLine, gameRow } from "./games.js";
import { scorecard } from "./scorecard.js";
import { bracket, rankingNote, standingsTable } from "./standings.js";
import { nameElement, nightDate, nightName, roundName } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {import("./live-night.js").LiveNight} night
 */
export async function showPrintSheet(root, { view, id }) {
  const rounds = view.rounds.map((games, n) =>
    h(
      "section",
      { class: "stack" },
      h("h2", null, roundName(view, n + 1)),
      h(
        "div",
        { class: "club-list" },
        games.map((game) => gameRow(view, game)),
      ),
      byeLine(view, n + 1),
    ),
  );
  const cards = view.players.map(({ player, name }) =>
    h("section", { class: "panel" }, h("h2", null, nameElement(name)), scorecard(view, player)),
  );
  const title = h("div", null, h("h2", null, nightName(view)), h("p", null, nightDate(view)));
  const code = await nightCode(id);
  root.className = `club-print ${view.pairs ? "club-pairs" : ""}`;
  fill(
    frame(root, { title: t("Sheet to print"), back: `/club/${id}`, wide: true }),
    button(t("Print"), () => print(), { kind: "primary" }),
    h("div", { class: "row club-head" }, title, code),
    bracket(view),
    standingsTable(view, view.standings),
    rankingNote(),
    h("div", { class: "stack club-print-rounds" }, rounds),
    h("div", { class: "columns club-print-cards" }, cards),
  );
}

/**
 * The QR code of a night's page, or nothing if no other device could open it.
 * @param {string} id
 */
export async function nightCode(id) {
  const offered = h("div", null, await offerLink(`/club/${id}`, t("QR code")));
  const image = offered.querySelector("img");
  const caption = h("figcaption", null, t("Scan to find your table"));
  return image && h("figure", { class: "club-code" }, caption, image);
}
