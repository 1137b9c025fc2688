// Tells a player who returns what the computer did in their place.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { readStored, writeStored } from "../core/storage.js";
import { shortName } from "../widgets/card-names.js";

/**
 * Does nothing unless a computer has stood in for the reader since the last report.
 * @param {import("../api/types.js").View} view
 * @param {import("../api/types.js").TableEvent[]} events All those of the game.
 */
export function reportStandIn({ table, seat, seats, phase }, events) {
  if (seat === null || (seats[seat - 1].stand_in && phase !== "over")) return;
  const key = `stand-in-reported.${table}`;
  const reported = readStored(key, 0);
  // A player who has resigned knows that a computer took over.
  if (events.some((event) => event.kind === "withdrew" && event.seat === seat)) return;
  const own = events.filter(
    (event) => event.n > reported && "seat" in event && event.seat === seat,
  );
  const moves = own.filter((event) => event.by_stand_in && event.text);
  if (!moves.length && !own.some(({ kind }) => kind === "stood_in")) return;
  writeStored(key, own.at(-1)?.n);
  const summary =
    phase === "over"
      ? t("A computer stood in for you, and the game has ended.")
      : t("A computer stood in for you. Your seat is yours again.");
  const list = moves.map((move) =>
    h("li", null, move.text, move.kind === "discarded" && cardList(move.cards)),
  );
  openSheet({
    title: t("While you were away"),
    body: [
      h("p", null, summary),
      list.length
        ? h("ol", { class: "stand-in-moves" }, list)
        : h("p", null, t("It made no move.")),
    ],
  });
}

/** @param {(string | null)[]} cards */
function cardList(cards) {
  return ` (${cards.map((card) => card && shortName(card)).join(" ")})`;
}
