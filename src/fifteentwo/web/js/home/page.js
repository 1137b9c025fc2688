// The front page: one tap to a game, and links to everything else.
import { isServerless } from "../core/address.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, iconButton } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { destinations, setTitle } from "../core/frame.js";
import { context, language, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { preloadPage } from "../core/router.js";
import { changeSettings, LANGUAGES } from "../core/settings.js";
import { openSettings } from "../core/settings-sheet.js";
import { readStored } from "../core/storage.js";
import { startGame } from "../table/new-game.js";
import { playingCard } from "../widgets/card.js";
import { gameList } from "./game-list.js";
import { setupButtons } from "./setup.js";

export const styles = ["home"];

// The best hand in the game.
const TWENTY_NINE = ["5C", "5D", "5H", "5S", "JH"];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export function show(root, { signal }) {
  setTitle();
  root.className = "felt home";
  const cards = TWENTY_NINE.map((card, n) =>
    h("span", { style: { "--n": n - 2 } }, playingCard(card)),
  );
  fill(
    root,
    h(
      "div",
      { class: "home-bar" },
      languages(),
      iconButton("settings", t("Settings"), openSettings),
    ),
    h(
      "div",
      { class: "home-hero" },
      h("div", { class: "home-cards", "aria-hidden": true }, cards),
      h("h1", null, "fifteen", h("em", null, "two")),
      h("p", null, t("Cribbage, counted aloud, with a teacher at hand.")),
    ),
    h(
      "div",
      { class: "home-start" },
      playButtons(signal),
      isServerless && document.createElement("site-status"),
      !readStored("has-played", false) && guidedDealLink(),
    ),
    gameList(signal),
    h(
      "nav",
      { class: "home-links", "aria-label": t("More ways to play") },
      destinations().map(link),
    ),
  );
  // Fetched while the reader looks, so that Play opens at once on a slow line.
  preloadPage("/t/any");
}

function languages() {
  const buttons = Object.entries(LANGUAGES).map(([code, { name }]) => {
    const onclick = () => changeSettings({ language: /** @type {typeof language} */ (code) });
    return h(
      "button",
      { type: "button", lang: code, "aria-pressed": code === language, onclick },
      name,
    );
  });
  return h("div", { class: "home-languages", role: "group", "aria-label": t("Language") }, buttons);
}

/** @param {AbortSignal} signal */
function playButtons(signal) {
  const play = asyncHandler(startGame);
  return [
    button(context("button", "Play"), play, { kind: "primary large wide", icon: "play" }),
    ...setupButtons(play, signal),
  ];
}

function guidedDealLink() {
  return h(
    "a",
    { class: "home-link home-guided-deal", href: "/learn/deal" },
    icon("bulb"),
    h(
      "span",
      null,
      h("strong", null, t("Never played?")),
      h("small", null, t("Learn in one guided deal")),
    ),
    icon("next"),
  );
}

/** @param {ReturnType<typeof destinations>[number]} destination */
function link({ path, icon: name, label, hint }) {
  const text = h("span", null, h("strong", null, label), h("small", null, hint));
  return h("a", { class: "home-link", href: path }, icon(name), text);
}
