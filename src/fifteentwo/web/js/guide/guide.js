// The rules, the scoring guide and the common questions, for a page or a sheet. Needs the "guide" styles.
import { requestWithRetry } from "../api/request.js";
import { choices } from "../api/tables.js";
import { addressIn, currentAddress } from "../core/address.js";
import { choice, field } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { markdown } from "./markdown.js";

/** @typedef {import("../api/types.js").Text} Text */

/** The tab that holds the rules of every variant. */
const RULES = "rules";

let lastTab = RULES;

/** @param {string} [rulesPage] A variant's is opened at once; otherwise the tab last read is. */
export async function openGuide(rulesPage = RULES) {
  const page = currentAddress().pathname;
  const body = await guideTabs(rulesPage === RULES ? lastTab : rulesPage, "h3");
  if (currentAddress().pathname !== page) return;
  openSheet({ title: t("Rules and scoring"), body, kind: "wide guide-sheet" });
}

/**
 * @param {string} first
 * @param {"h2" | "h3"} level That of the sections' headings.
 * @param {(guide: Text) => void} [onChange]
 */
export async function guideTabs(first, level, onChange) {
  /** @type {[Text[], import("../api/types.js").Choices]} */
  const [guides, { variants }] = await Promise.all([
    requestWithRetry("/api/school/guides"),
    choices(),
  ]);
  if (!guides.some(({ name }) => name === first)) {
    throw new RangeError(t("There is no page at this address."));
  }
  /** @param {string} name */
  const tabOf = (name) => (variants.some((each) => each.rules_page === name) ? RULES : name);
  const select = h(
    "select",
    null,
    variants.map(({ name, rules_page: value }) => h("option", { value }, name)),
  );
  const variant = h("div", null, field(t("Kind of cribbage"), select));
  const text = h("div", { class: "stack guide-text" });
  /** @param {string} name */
  const goTo = (name) => {
    const guide = /** @type {Text} */ (guides.find((each) => each.name === name));
    lastTab = tabOf(name);
    for (const tab of tabs.querySelectorAll("input")) tab.checked = tab.value === lastTab;
    variant.hidden = lastTab !== RULES;
    if (lastTab === RULES) select.value = name;
    fill(text, h("p", { class: "prose" }, guide.summary), sections(guide, level));
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
    if (element.isConnected) onChange?.(guide);
  };
  const options = guides
    .filter(({ name }) => tabOf(name) === name)
    .map(({ name, title }) => ({ value: name, label: title }));
  const tabs = choice(t("Rules and scoring"), options, first, (name) =>
    goTo(name === RULES ? select.value : name),
  );
  tabs.querySelector("legend")?.classList.add("visually-hidden");
  select.addEventListener("change", () => goTo(select.value));
  const element = h("div", { class: "guide stack" }, tabs, variant, text);
  // A link from one guide to another must not lead away from a game.
  text.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const address = link && addressIn(link.href)?.pathname;
    const guide = guides.find(({ name }) => address === `/learn/${name}`);
    if (!guide) return;
    event.preventDefault();
    goTo(guide.name);
    /** @type {HTMLElement} */ (tabs.querySelector(":checked")).focus();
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
