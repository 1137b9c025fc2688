// The rules, the scoring guide and the common questions, for a page or a sheet. Needs the "guide" styles.
import { requestWithRetry } from "../api/request.js";
import { choice } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { markdown } from "./markdown.js";

/** @typedef {import("../api/types.js").Text} Text */

let lastRead = "rules";

/** Opens at the guide that was last read. */
export async function openGuide() {
  const page = location.pathname;
  const body = await guideTabs(lastRead, "h3");
  if (location.pathname !== page) return;
  openSheet({ title: t("Rules and scoring"), body, kind: "wide guide-sheet" });
}

/**
 * @param {string} first
 * @param {"h2" | "h3"} level That of the sections' headings.
 * @param {(guide: Text) => void} [onChange]
 */
export async function guideTabs(first, level, onChange) {
  /** @type {Text[]} */
  const guides = await requestWithRetry("/api/school/guides");
  const text = h("div", { class: "stack guide-text" });
  /** @param {string} name */
  const goTo = (name) => {
    const guide = guides.find((each) => each.name === name) ?? guides[0];
    lastRead = guide.name;
    fill(text, h("p", { class: "prose" }, guide.summary), sections(guide, level));
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
    if (element.isConnected) onChange?.(guide);
  };
  const options = guides.map(({ name, title }) => ({ value: name, label: title }));
  const tabs = choice(t("Rules and scoring"), options, first, goTo);
  tabs.querySelector("legend")?.classList.add("visually-hidden");
  const element = h("div", { class: "guide stack" }, tabs, text);
  // A link from one guide to another must not lead away from a game.
  text.addEventListener("click", (event) => {
    const address = /** @type {Element} */ (event.target).closest("a")?.pathname;
    const tab = [...tabs.querySelectorAll("input")].find(
      ({ value }) => address === `/learn/${value}`,
    );
    if (!tab) return;
    event.preventDefault();
    tab.click();
    tab.focus();
  });
  goTo(first);
  return element;
}

/**
 * @param {Text} guide
 * @param {"h2" | "h3"} level
 */
function sections({ name, sections }, level) {
  if (name !== "questions") {
    return sections.map((each) => h("section", null, h(level, null, each.title), markdown(each)));
  }
  const answers = sections.map((each) =>
    h("details", null, h("summary", null, each.title), markdown(each)),
  );
  return h("div", { class: "answers" }, answers);
}
