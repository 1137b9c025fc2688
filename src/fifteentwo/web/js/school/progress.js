// Progress: what the player's games add up to, and what to practise next.
import { requestWithRetry } from "../api/request.js";
import { isServerless } from "../core/address.js";
import { asyncHandler } from "../core/async-handler.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { context, decimal, percent, plural, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { toastError } from "../core/notices.js";
import { gameList } from "./game-list.js";
import { levelPanel } from "./level.js";
import { drillName, linkCard, playAgainst, studyGames } from "./links.js";
import { offerCarriedProfile, profileControls } from "./profile.js";
import { ratingPanel } from "./rating.js";
import { inVariant, variantChooser } from "./variant.js";

/** @typedef {import("../api/types.js").Progress} Progress */

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { query, signal }) {
  const path = inVariant("/api/school/progress", query.get("variant"));
  const status = h("p", { class: "notice", role: "status" });
  const report = h("div", { class: "stack progress-report" });
  const content = frame(root, { title: context("page", "Progress") });
  const draw = async () => {
    /** @type {Progress} */
    const progress = await requestWithRetry(path, { signal });
    const { waiting } = progress;
    const studying = plural(
      "The coach is going through {n} new game…",
      "The coach is going through {n} new games…",
      waiting,
    );
    fill(status, waiting > 0 && studying);
    fill(report, sections(progress));
    return progress;
  };
  const [{ waiting, history, variants }, rating] = await Promise.all([
    draw(),
    isServerless ? null : ratingPanel(signal),
  ]);
  const hasGames = waiting + history.length > 0 || variants.length > 1;
  content.append(status, report);
  if (rating) content.append(section(t("Your rating"), rating));
  content.append(section(t("Your profile"), profileControls({ hasGames })));
  offerCarriedProfile(signal);
  if (!waiting) return;
  await studyGames(signal, draw).catch((error) => signal.aborted || toastError(error));
  fill(status);
}

/**
 * @param {string} title
 * @param {import("../core/dom.js").Child} body
 */
function section(title, body) {
  return h("section", { class: "stack" }, h("h2", null, title), body);
}

/** @param {Progress} progress */
function sections(progress) {
  const { games, history, waiting, means, levels, variant, variants } = progress;
  const chooser = variants.length > 1 && variantChooser("/progress", variants, variant);
  const next = section(
    t("What to practise next"),
    h(
      "div",
      { class: "link-cards" },
      progress.next.map((each, n) => step(each, n, variant)),
    ),
  );
  if (!history.length) {
    const empty = t("Finish a game, and your results, averages and errors will show here.");
    return [chooser, !waiting && h("p", { class: "muted" }, empty), next];
  }
  const panels = levels.map((level) => levelPanel(level, levels.length > 1));
  return [
    chooser,
    h("div", { class: "stack totals" }, tiles(progress), uncountedNote(history.length - games)),
    next,
    panels.length > 0 && section(t("Your level"), [...panels, h("small", null, levelNote())]),
    means.some(({ deals }) => deals) && section(t("Your points a deal"), averages(means)),
    section(t("Your games"), gameList(history)),
  ];
}

function levelNote() {
  return t(
    "Your level comes from your errors, not from who won. It is that of the computer whose errors are most like yours.",
  );
}

/** @param {number} n How many of the listed games the totals leave out. */
function uncountedNote(n) {
  const text = plural(
    "The totals, the level and the averages leave out {n} game below, marked “practice” or “same cards”.",
    "The totals, the level and the averages leave out {n} games below, marked “practice” or “same cards”.",
    n,
  );
  return n > 0 && h("small", null, text);
}

/** @param {Progress} progress */
function tiles({ games, wins, skunks_given: given, skunks_taken: taken }) {
  /** @type {(label: string, figure: number, note?: string | 0) => HTMLElement} */
  const tile = (label, figure, note) =>
    h(
      "div",
      null,
      h("dt", null, label),
      h("dd", null, figure, note ? h("small", null, note) : null),
    );
  return h(
    "dl",
    { class: "tiles" },
    tile(context("total", "Games"), games),
    tile(t("Wins"), wins, games && percent(wins / games)),
    tile(t("Skunks given"), given),
    tile(t("Skunks taken"), taken),
  );
}

/**
 * @param {import("../api/types.js").Step} step
 * @param {number} index
 * @param {string} variant
 */
function step({ kind, subject, name, why }, index, variant) {
  const lesson = name ? t("Lesson: {name}", { name }) : t("Your first deal");
  const links = {
    lesson: { to: `/learn/${subject}`, sign: icon("book"), title: lesson },
    drill: {
      to: inVariant(`/drills/${subject}`, variant),
      sign: icon("target"),
      title: drillName(subject),
    },
    daily: { to: "/daily", sign: icon("flag"), title: t("Daily deal") },
    game: {
      to: asyncHandler(() => playAgainst(subject, variant)),
      sign: icon("cards"),
      title: t("Play a game: {level}", { level: name ?? subject }),
    },
  };
  return linkCard({ ...links[kind], hint: why, state: index ? undefined : "next" });
}

/** @param {import("../api/types.js").Mean[]} means */
function averages(means) {
  /** @type {Record<string, string>} */
  const parts = {
    hand: context("heading", "Hand"),
    crib: context("heading", "Crib"),
    play: context("heading", "Play"),
  };
  const roles = { dealer: t("When you deal"), pone: t("When they deal") };
  const groups = Object.entries(roles).map(([role, name]) => {
    const own = means.filter(({ part }) => part.startsWith(role));
    const deals = plural("{n} deal", "{n} deals", Math.max(...own.map(({ deals }) => deals)));
    const rows = own.map(({ part, mean, published }) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, parts[part.slice(role.length + 1)]),
        h("td", null, h("strong", null, mean === null ? "–" : decimal(mean))),
        published !== null && h("td", null, decimal(published)),
      ),
    );
    const title = h("th", { scope: "rowgroup", colspan: 3 }, name, " ", h("small", null, deals));
    return h("tbody", null, h("tr", null, title), rows);
  });
  const isCompared = means.some(({ published }) => published !== null);
  const heads = [context("seat", "You"), ...(isCompared ? [t("Good players")] : [])].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const note = t(
    "Games for two only. Good players’ averages are from Chambers, American Cribbage Congress. Yours will swing with the cards for the first hundred deals or so.",
  );
  const head = h("thead", null, h("tr", null, h("td"), heads));
  return h(
    "div",
    { class: "panel stack" },
    h("div", { class: "scroll-x" }, h("table", { class: "figures averages" }, head, groups)),
    isCompared && h("small", null, note),
  );
}
