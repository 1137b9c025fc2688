// The buttons around a game: its title, the menu, sound, the log, help and taking back.

import { asyncHandler } from "../core/async-handler.js";
import { iconButton, menuItem } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { openMenu, setTitle } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { toastError } from "../core/notices.js";
import { openSettings } from "../core/settings-sheet.js";
import { confirmSheet } from "../core/sheet.js";
import { openGuide } from "../guide/guide.js";
import { openFairness } from "../online/fair-sheet.js";
import { soundButton } from "../widgets/sound-button.js";
import { isAlone, isWatching } from "./names.js";
import { unlessRepeated } from "./presses.js";

/** @typedef {Pick<import("../api/connection.js").TableConnection, "view" | "events" | "resign" | "takeBack">} TableConnection */
/** @typedef {import("../api/types.js").View} View */

/** @param {TableConnection} connection */
function onHelp(connection) {
  return asyncHandler(() => openGuide(connection.view?.options.rules_page));
}

/** @param {TableConnection} connection */
async function resign(connection) {
  const { resign_ends_game: endsGame, options } = /** @type {View} */ (connection.view);
  const loss = options.seconds_per_move
    ? t("It counts as a loss.")
    : t("It counts as a loss. To finish it later instead, just leave: the game will wait for you.");
  const isSure = await confirmSheet({
    title: t("Resign this game?"),
    text: endsGame
      ? loss
      : t("It counts as a loss for you. A computer takes your seat, and the others play on."),
    confirm: t("Resign"),
  });
  if (isSure) await connection.resign().catch(toastError);
}

/** @param {TableConnection} connection */
function openTableMenu(connection) {
  const view = /** @type {View} */ (connection.view);
  const isPlaying = !isWatching(view) && view.phase !== "over" && view.phase !== "seating";
  openMenu([
    menuItem("home", t("Front page"), "/"),
    menuItem("book", t("Rules and scoring"), onHelp(connection)),
    menuItem("settings", t("Settings"), openSettings),
    menuItem("shield", t("Is the deal fair?"), () => openFairness(connection)),
    isPlaying && menuItem("flag", t("Resign"), () => resign(connection)),
  ]);
}

export class Toolbar {
  #heading = h("h1");
  #subtitle = h("small");
  #takeBack;

  /**
   * @param {import("./table.js").Table} table
   * @param {TableConnection} connection
   * @param {import("./log.js").Log} log
   * @param {AbortSignal} signal
   */
  constructor({ slots }, connection, log, signal) {
    this.#takeBack = iconButton(
      "undo",
      t("Take back your last move"),
      unlessRepeated(() => connection.takeBack().catch(toastError)),
    );
    fill(
      slots.lead,
      iconButton("menu", t("Menu"), () => openTableMenu(connection)),
    );
    fill(slots.title, this.#heading, this.#subtitle);
    fill(slots.beside, this.#takeBack);
    fill(slots.side, log.panel);
    fill(
      slots.tools,
      soundButton(signal),
      update(
        iconButton("log", t("Log"), () => log.open()),
        { class: "icon-button log-button" },
      ),
      iconButton("help", t("Rules and scoring"), onHelp(connection)),
    );
  }

  /**
   * @param {View} view
   * @param {number} deal The one being shown, which may be behind the view's.
   * @param {boolean} isResultKnown Until then the match score would give the ending away.
   */
  draw(view, deal, isResultKnown) {
    const { match, options } = view;
    const title = deal ? t("Deal {deal}", { deal }) : t("New game");
    // A tab in the background shows only its title.
    setTitle(view.actions.length && !isAlone(view) ? t("Your turn") : title);
    fill(this.#heading, title);
    this.#takeBack.classList.toggle("invisible", !view.can_take_back);
    if (view.phase === "over" && !isResultKnown) return;
    const labels = [
      options.variant_name,
      match.to > 1 && t("Match {games}", { games: match.games.join("–") }),
      view.practice && t("Practice"),
      isWatching(view) && !view.shared && t("Watching"),
      options.teach && !isAlone(view) && t("Teach me is on"),
    ];
    fill(this.#subtitle, labels.filter(Boolean).join(" · "));
  }
}
