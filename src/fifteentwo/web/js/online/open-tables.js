// The front page's list of unfinished games, with those that wait for the reader first.
import { openTables } from "../api/tables.js";
import { fill, h } from "../core/dom.js";
import { listOf, locale, plural, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";

/** @typedef {import("../api/types.js").OpenTable} OpenTable */

const IN_SIGHT = 3;
const REFRESH_MS = 20_000;

/**
 * Null if there are none. It keeps itself up to date until the signal aborts.
 * @param {AbortSignal} signal
 */
export async function openTableList(signal) {
  let tables = await openTables().catch(() => []);
  if (!tables.length) return null;
  const section = fill(h("section", { class: "waiting" }), listing(tables));
  const refresh = async () => {
    if (document.hidden) return;
    const latest = await openTables().catch(() => tables);
    if (JSON.stringify(latest) === JSON.stringify(tables)) return;
    tables = latest;
    fill(section, tables.length > 0 && listing(tables));
  };
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : refresh()), REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal });
  return section;
}

/** @param {OpenTable[]} tables */
function listing(tables) {
  const rows = tables.toSorted((a, b) => +b.your_turn - +a.your_turn).map(row);
  const more = rows.splice(IN_SIGHT);
  const summary = h("summary", null, plural("{n} more game", "{n} more games", more.length));
  return [
    h("h2", null, t("Your games")),
    h("ul", null, rows),
    more.length > 0 && h("details", null, summary, h("ul", null, more)),
  ];
}

/** @param {OpenTable} table */
function row({ table, seat, seats, phase, scores, your_turn: isYourTurn, status, updated }) {
  const others = seats.flatMap((other) => (other.seat !== seat && other.name ? [other.name] : []));
  const own = seats[seat - 1].side - 1;
  const score = [scores[own], ...scores.toSpliced(own, 1)].join("–");
  const title = others.length ? t("With {names}", { names: listOf(others) }) : t("Your open table");
  const link = h(
    "a",
    { href: `/t/${table}` },
    h("strong", null, title),
    h(
      "small",
      null,
      isYourTurn ? h("span", { class: "badge" }, t("Your turn")) : status,
      " ",
      h("time", { datetime: updated }, ago(updated)),
    ),
    phase !== "seating" && h("span", { class: "waiting-score" }, score),
    icon("next"),
  );
  return h("li", null, link);
}

/** @param {string} time */
function ago(time) {
  const minutes = Math.max(Date.now() - Date.parse(time), 0) / 60_000;
  const words = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
  if (minutes < 1) return words.format(0, "second");
  if (minutes < 60) return words.format(-Math.floor(minutes), "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / (24 * 60)), "day");
}
