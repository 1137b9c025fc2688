// The front page's list of games, with those that wait for the reader first.
// It tells no more of a game than the table has shown: a score or a result would spoil the show.
import { request } from "../api/request.js";
import { fill, h } from "../core/dom.js";
import { listOf, locale, plural, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { toast } from "../core/notices.js";
import { allLastSeen, lastSeen } from "../table/last-seen.js";

/** @typedef {import("../api/types.js").OpenTable} OpenTable */

const ROWS_SHOWN = 3;
const REFRESH_MS = 5000;
/** The most finished tables that the server lets one ask for. */
const MOST_INCLUDED = 10;

/**
 * Empty while there are no games. It keeps itself up to date until the signal aborts.
 * @param {AbortSignal} signal
 */
export function gameList(signal) {
  const section = h("section", { class: "home-games" });
  /** @type {OpenTable[] | null} */
  let shown = null;
  let isFetching = false;

  const refresh = async () => {
    if (document.hidden || isFetching) return;
    isFetching = true;
    // The front page works without the list, so a failure is not reported.
    const tables = await fetchTables(signal).catch(() => shown);
    isFetching = false;
    if (!tables || JSON.stringify(tables) === JSON.stringify(shown)) return;
    const offer = tables.find(({ table, rematch_offered: isOffered }) => {
      return isOffered && shown?.every((old) => old.table !== table || !old.rematch_offered);
    });
    if (offer) toast(`${title(offer)}: ${badge(offer)}`);
    shown = tables;
    const wasOpen = !!section.querySelector("details[open]");
    fill(section, tables.length > 0 && listing(tables, wasOpen));
  };
  // Nothing can change for someone who has never been at a table.
  const timer = setInterval(
    () => (shown?.length !== 0 || allLastSeen().length) && refresh(),
    REFRESH_MS,
  );
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  refresh();
  return section;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<OpenTable[]>}
 */
async function fetchTables(signal) {
  const unfinished = allLastSeen().filter(({ game }) => game && !game.isOver);
  const query = new URLSearchParams(
    unfinished.slice(0, MOST_INCLUDED).map(({ table }) => ["include", table]),
  );
  const { tables } = await request(`/api/tables?${query}`, { signal, background: true });
  return tables;
}

/**
 * What this browser has shown of a table's present game.
 * @param {OpenTable} entry
 */
function seenOf({ table, game, last_event: lastEvent, scores, phase }) {
  const seen = lastSeen(table);
  if (seen && seen.event >= lastEvent) return { scores, isOver: phase === "over" };
  return seen?.game && seen.game.game === game ? seen.game : null;
}

/**
 * Why the table waits for the reader, if it does.
 * @param {OpenTable} entry
 */
function badge(entry) {
  if (entry.rematch_offered) return t("Another game?");
  if (entry.phase === "over" && !seenOf(entry)?.isOver) {
    return entry.stood_in ? t("A computer finished it for you") : t("Continue");
  }
  return entry.your_turn ? t("Your turn") : "";
}

/** @param {OpenTable} entry */
function title({ seat, seats, shared }) {
  const others = seats.flatMap((other) => (other.seat !== seat && other.name ? [other.name] : []));
  if (shared) return t("On this device, with {names}", { names: listOf(others) });
  return others.length ? t("With {names}", { names: listOf(others) }) : t("Your open table");
}

/**
 * @param {OpenTable[]} tables
 * @param {boolean} open Whether the rest of a long list is unfolded.
 */
function listing(tables, open) {
  const rows = [...tables.filter(badge), ...tables.filter((entry) => !badge(entry))].map(row);
  const more = rows.splice(ROWS_SHOWN);
  const summary = h("summary", null, plural("{n} more game", "{n} more games", more.length));
  return [
    h("h2", null, t("Your games")),
    h("ul", null, rows),
    more.length > 0 && h("details", { open }, summary, h("ul", null, more)),
  ];
}

/** @param {OpenTable} entry */
function row(entry) {
  const { table, seat, seats, phase, status, updated } = entry;
  const own = seats[seat - 1].side - 1;
  const scores = phase !== "seating" && seenOf(entry)?.scores;
  const score = scores && [scores[own], ...scores.toSpliced(own, 1)].join("–");
  const link = h(
    "a",
    { href: `/t/${table}` },
    h("strong", null, title(entry)),
    h(
      "small",
      null,
      badge(entry) ? h("span", { class: "badge" }, badge(entry)) : status,
      " ",
      entry.variant_name && `${entry.variant_name} · `,
      h("time", { datetime: updated }, ago(updated)),
    ),
    score && h("span", { class: "home-games-score" }, score),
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
