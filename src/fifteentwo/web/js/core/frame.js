// The bar and menu around every page but the table.
import { isServerless, namedServer } from "./address.js";
import { iconButton, menuItem } from "./controls.js";
import { fill, h } from "./dom.js";
import { context, t } from "./i18n.js";
import { openSettings } from "./settings-sheet.js";
import { openSheet } from "./sheet.js";

/** @returns {{path: string, icon: import("./icons.js").IconName, label: string, hint: string}[]} */
export function destinations() {
  const friends = {
    path: `${namedServer ?? ""}/friends`,
    icon: /** @type {const} */ ("people"),
    label: t("Play with friends"),
    hint: t("Open a table and send the link"),
  };
  return [
    ...(isServerless && !namedServer ? [] : [friends]),
    {
      path: "/together",
      icon: "cards",
      label: t("Share this device"),
      hint: t("Two to four people, passing it round"),
    },
    {
      path: "/learn",
      icon: "book",
      label: context("page", "Learn"),
      hint: t("The rules, a guided deal and short lessons"),
    },
    {
      path: "/daily",
      icon: "flag",
      label: t("Daily deal"),
      hint: t("The same three deals for everyone"),
    },
    {
      path: "/drills",
      icon: "target",
      label: context("page", "Drills"),
      hint: t("Practise counting, discarding and the play"),
    },
    {
      path: "/kitchen",
      icon: "pegs",
      label: t("With real cards"),
      hint: t("A board for the kitchen table"),
    },
    {
      path: "/review",
      icon: "chat",
      label: t("Review a game"),
      hint: t("Every choice explained by the coach"),
    },
    {
      path: "/analysis",
      icon: "search",
      label: context("page", "Analysis"),
      hint: t("Any hand, with every option weighed"),
    },
    {
      path: "/progress",
      icon: "chart",
      label: context("page", "Progress"),
      hint: t("Your games and what to practise next"),
    },
  ];
}

/** @param {string} [title] */
export function setTitle(title) {
  document.title = title ? `${title} · fifteentwo` : "fifteentwo";
}

/**
 * A menu whose items close it.
 * @param {import("./dom.js").Leaf[]} items
 */
export function openMenu(items) {
  const nav = h("nav", { class: "menu" }, items);
  const sheet = openSheet({ title: t("Menu"), body: nav });
  nav.addEventListener("click", sheet.close, { capture: true });
}

function openSiteMenu() {
  openMenu([
    menuItem("home", t("Front page"), "/"),
    ...destinations().map(({ path, icon, label }) => menuItem(icon, label, path)),
    !isServerless && menuItem("search", t("Quick match"), "/quick"),
    (!isServerless || namedServer) &&
      menuItem("flag", t("Club night"), `${namedServer ?? ""}/club`),
    menuItem("settings", t("Settings"), openSettings),
  ]);
}

/**
 * Fills `root` with the top bar, which holds the page's h1, and returns the element for its content.
 * @param {HTMLElement} root
 * @param {{title: string, back?: string, wide?: boolean}} page
 */
export function frame(root, { title, back = "/", wide = false }) {
  setTitle(title);
  const content = h("div", { class: ["page stack", wide && "wide"] });
  const bar = h(
    "header",
    { class: "top-bar" },
    iconButton("back", t("Back"), back),
    h("h1", null, title),
    iconButton("menu", t("Menu"), openSiteMenu),
  );
  fill(root, bar, content);
  return content;
}
