// The course: the guided deal, four lessons, and the guides to look things up in.
import { requestWithRetry } from "../api/request.js";
import { choices } from "../api/tables.js";
import { h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { context, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { linkCard } from "./links.js";

/** @type {import("../core/icons.js").IconName[]} */
const GUIDE_ICONS = ["book", "pegs", "help"];

/** @param {import("../api/types.js").VariantChoice} variant */
function variantCard({ rules_page: page, name, summary }) {
  return linkCard({ to: `/learn/${page}`, sign: icon("cards"), title: name, hint: summary });
}

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { signal }) {
  const content = frame(root, { title: context("page", "Learn") });
  /** @type {import("../api/types.js").Course} */
  const { lessons, guides, done } = await requestWithRetry("/api/school/course", { signal });
  const summary = t("Play one deal with a teacher, and meet each rule as it comes up.");
  const steps = [{ name: "deal", title: t("Your first deal"), summary }, ...lessons];
  const next = steps.find(({ name }) => !done.includes(name))?.name;
  const course = steps.map(({ name, title, summary }, n) => {
    const state = done.includes(name) ? "done" : name === next ? "next" : undefined;
    return linkCard({ to: `/learn/${name}`, sign: n + 1, title, hint: summary, state });
  });
  const drills = linkCard({
    to: "/drills",
    sign: icon("target"),
    title: context("page", "Drills"),
    hint: t("Practise counting, discarding and the play"),
    state: next ? undefined : "next",
  });
  const guideLinks = guides.map(({ name, title }, n) =>
    h("a", { href: `/learn/${name}` }, icon(GUIDE_ICONS[n]), title),
  );
  content.append(
    h("nav", { class: "guide-links", "aria-label": t("Rules and scoring") }, guideLinks),
    h("h2", null, t("Step by step")),
    h("div", { class: "link-cards" }, course, drills),
    h("h2", null, t("Tables to learn from")),
    linkCard({
      to: "/learn/throws",
      sign: icon("chart"),
      title: t("What each throw is worth"),
      hint: t("Every two cards, to your crib and to theirs"),
    }),
    h("h2", null, t("Other kinds of cribbage")),
    h("div", { class: "link-cards" }, (await choices()).variants.slice(1).map(variantCard)),
  );
}
