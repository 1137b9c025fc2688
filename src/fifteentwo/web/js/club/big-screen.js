// The standings and the round's tables for a television. Long lists turn their own pages.
import { iconButton } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { setTitle } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { keepScreenAwake } from "../core/wake-lock.js";
import { byeLine, gameRow, gamesOf } from "./games.js";
import { nightCode } from "./print-sheet.js";
import { matchRow, standingsTable } from "./standings.js";
import { nightName, progressLine, roundInPlay, roundName } from "./words.js";

const ROWS = 14;
const GAMES = 10;
// Their names need a whole row.
const GAMES_OF_PAIRS = 5;
const PAGE_MS = 10_000;

/**
 * @param {HTMLElement} root
 * @param {import("./live-night.js").LiveNight} night
 * @param {AbortSignal} signal
 */
export async function showBigScreen(root, night, signal) {
  const name = nightName(night.view);
  setTitle(name);
  root.className = `felt club-screen ${night.view.pairs ? "club-pairs" : ""}`;
  const most = night.view.pairs ? GAMES_OF_PAIRS : GAMES;
  const progress = h("p", { class: "club-progress" });
  const [standings, tables] = [h("section"), h("section", { class: "stack club-screen-games" })];
  const code = h("div", { class: "club-screen-code" });
  fill(
    root,
    h(
      "header",
      null,
      iconButton("back", t("Back"), `/club/${night.id}`),
      h("h1", null, name),
      progress,
    ),
    standings,
    tables,
    code,
  );
  let turns = 0;
  /**
   * @template T
   * @param {T[]} all
   * @param {number} size
   */
  const page = (all, size) => {
    const start = size * (turns % Math.ceil(all.length / size));
    return all.slice(start, start + size);
  };
  const draw = () => {
    const { view } = night;
    const round = roundInPlay(view);
    const matches = view.knockout?.rounds[round - view.rounds.length - 1];
    const rows = matches
      ? page(matches, most).map((match) => matchRow(view, match))
      : page(gamesOf(view, round), most).map((game) => gameRow(view, game));
    progress.textContent = progressLine(view);
    fill(standings, standingsTable(view, page(view.standings, ROWS)));
    fill(
      tables,
      h("h2", null, roundName(view, round)),
      h("div", { class: "club-list" }, rows),
      byeLine(view, round),
    );
  };
  night.follow(draw);
  const timer = setInterval(() => {
    turns += 1;
    draw();
  }, PAGE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  keepScreenAwake(signal);
  fill(code, await nightCode(night.id));
}
