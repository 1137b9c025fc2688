// A night's own page: a tab for the player, the games, the standings and the organiser.
import { button, choice } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { context, t } from "../core/i18n.js";
import { openGame } from "./game-sheet.js";
import { gamesTab } from "./games.js";
import { openInvitation, organiserTab } from "./organiser.js";
import { playerTab } from "./player.js";
import { standingsTab } from "./standings.js";
import { allGames, nightName, progressLine, scoreLine } from "./words.js";

/** @typedef {import("./live-night.js").LiveNight} LiveNight */

/**
 * @param {HTMLElement} root
 * @param {LiveNight} night
 */
export function showNight(root, night) {
  const { you } = night.view;
  const tabs = [
    { value: "player", label: context("tab", "Me"), draw: playerTab },
    { value: "games", label: context("tab", "Games"), draw: gamesTab() },
    { value: "standings", label: t("Standings"), draw: standingsTab },
    ...(you.organiser ? [{ value: "organise", label: t("Organise"), draw: organiserTab }] : []),
  ];
  let chosen = you.organiser && !you.player ? "games" : "player";
  const progress = h("p", { class: "club-progress", role: "status" });
  const content = h("div", { class: "stack" });
  const draw = () => {
    const line = progressLine(night.view);
    if (progress.textContent !== line) progress.textContent = line;
    const tab = tabs.find(({ value }) => value === chosen) ?? tabs[0];
    keepingFocus(content, () => fill(content, disputes(night), tab.draw(night)));
  };
  const switcher = choice(t("Show"), tabs, chosen, (value) => {
    chosen = value;
    draw();
  });
  update(switcher, { class: "field club-tabs" }).firstElementChild?.classList.add(
    "visually-hidden",
  );
  const invite = button(t("QR code"), () => openInvitation(night), {
    icon: "people",
    kind: you.organiser ? "primary small" : "small",
  });
  fill(
    frame(root, { title: nightName(night.view), back: "/club" }),
    h("div", { class: "row club-head" }, progress, invite),
    switcher,
    content,
  );
  night.follow(draw);
}

/** @param {LiveNight} night */
function disputes(night) {
  const { view } = night;
  const open = view.you.organiser ? allGames(view).filter((game) => game.disputed_by) : [];
  return open.map((game) =>
    h(
      "div",
      { class: "notice error row club-head club-dispute" },
      h("span", null, t("Disputed: {score}", { score: scoreLine(view, game) })),
      button(t("Settle it"), () => openGame(night, game), { kind: "small" }),
    ),
  );
}

/**
 * Other people's scores redraw the page, which must not throw the keyboard back to the top.
 * @param {HTMLElement} container
 * @param {() => void} redraw
 */
function keepingFocus(container, redraw) {
  const controls = () => [...container.querySelectorAll("a, button, select")];
  const place = controls().indexOf(/** @type {Element} */ (document.activeElement));
  redraw();
  /** @type {HTMLElement | undefined} */ (controls()[place])?.focus({ preventScroll: true });
}
