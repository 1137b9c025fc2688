// The front page: one tap to a game, and the ways to everything else.
import { attempt } from "../core/attempt.js";
import { button, iconButton } from "../core/controls.js";
import { fill, h, loadStyles } from "../core/dom.js";
import { destinations, setTitle } from "../core/frame.js";
import { context, language, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { toastError } from "../core/notices.js";
import { changeSettings, LANGUAGES } from "../core/settings.js";
import { openSettings } from "../core/settings-sheet.js";
import { recall } from "../core/store.js";
import { waitingGames } from "../online/waiting.js";
import { playingCard } from "../widgets/card.js";
import { describeSetup, openSetup, startGame } from "./setup.js";

// The best hand in the game.
const TWENTY_NINE = ["5C", "5D", "5H", "5S", "JH"];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { signal }) {
  await loadStyles("home");
  setTitle();
  root.className = "felt home";
  const waiting = h("div", { class: "home-games home-waiting" });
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
    h("div", { class: "home-start" }, starters(), !recall("has-played", false) && invitation()),
    waiting,
    h(
      "nav",
      { class: "home-links", "aria-label": t("More ways to play") },
      destinations().map(way),
    ),
  );
  // The front page is whole without the list, so it stays quiet if there is none to be had.
  fill(waiting, await waitingGames(signal).catch(() => null));
  // Fetched while the reader looks, so that Play opens at once on a slow line.
  import("../table/page.js").then((table) => table.prepare()).catch(() => {});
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

function starters() {
  const play = attempt(startGame);
  const summary = h("small");
  const describe = async () => fill(summary, await describeSetup().catch(() => ""));
  const options = button(t("Game options"), () => openSetup(play).then(describe, toastError), {
    kind: "quiet",
  });
  options.append(summary);
  describe();
  return [
    button(context("button", "Play"), play, { kind: "primary large wide", icon: "play" }),
    options,
  ];
}

function invitation() {
  return h(
    "a",
    { class: "home-link home-invitation", href: "/learn/deal" },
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
function way({ path, icon: name, label, hint }) {
  const words = h("span", null, h("strong", null, label), h("small", null, hint));
  return h("a", { class: "home-link", href: path }, icon(name), words);
}
