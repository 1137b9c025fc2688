// The daily deal: the same deals for everyone, one choice at a time, and then the score.
import { requestWithRetry } from "../api/request.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { percent, plural, t } from "../core/i18n.js";
import { toast } from "../core/notices.js";
import { showWhileWaiting } from "../core/waiting.js";
import { gradeBadge, moveName } from "../teach/words.js";
import { cardChips } from "../widgets/card.js";
import { exercise } from "./exercise.js";
import { levelRange } from "./level.js";

/** @typedef {import("../api/types.js").DailyDeal} Daily */

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { signal }) {
  const screen = h("div", { class: "lesson-screen stack daily", tabindex: -1 });
  frame(root, { title: t("Daily deal") }).append(screen);
  const path = `/api/school/daily/${today()}`;
  /** @type {Daily} */
  let daily = await showWhileWaiting(screen, requestWithRetry(path, { signal }));

  const draw = () => {
    const { question, score, deals } = daily;
    if (score) return fill(screen, scoreScreen(daily, score));
    if (!question) return;
    const { deal, turn } = question;
    /** @param {string[]} cards */
    const send = async (cards) => {
      /** @type {import("../api/types.js").DailyAnswer} */
      const answer = await requestWithRetry(path, { body: { deal, turn, cards } });
      daily = answer.daily;
      return { ...answer, comes_back: false, learnt: false };
    };
    const onNext = () => {
      draw();
      screen.focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    const about = t("The same deals for everyone today. Only your choices count, not your luck.");
    fill(
      screen,
      deal === 1 && turn === 0 && h("p", { class: "muted" }, about, " ", streakText(daily)),
      deal > 1 && turn === 0 && h("p", { class: "notice" }, outcome(deals[deal - 2], deal - 1)),
      h(
        "h2",
        { class: "practice-heading" },
        t("Deal {n} of {all}", { n: deal, all: deals.length }),
      ),
      exercise(question.exercise, onNext, { send }),
    );
  };
  draw();
}

/** The date where the player is. */
function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** @param {Daily} daily */
function streakText({ streak }) {
  return streak > 0 && plural("Your streak: {n} day.", "Your streak: {n} days.", streak);
}

/**
 * @param {import("../api/types.js").DailyHand} deal
 * @param {number} n
 */
function outcome({ points, plays }, n) {
  const [own, theirs] = points ?? [0, 0];
  const said = t("Deal {n} brought you {own} and them {theirs}. The play:", { n, own, theirs });
  return [said, " ", cardChips(plays.map(({ card }) => card))];
}

/**
 * @param {Daily} daily
 * @param {import("../api/types.js").DailyScore} score
 */
function scoreScreen(daily, { cost, rating, share }) {
  const line = h("p", { class: "daily-line" }, share);
  const deals = daily.deals.map((deal, n) =>
    h(
      "section",
      { class: "panel stack" },
      h("p", null, outcome(deal, n + 1)),
      h("ul", { class: "daily-choices" }, deal.choices.map(choiceLine)),
    ),
  );
  // Closing the device's share sheet rejects, and is no error.
  const send = () => navigator.share({ text: share }).catch(() => {});
  const copyIt = asyncHandler(() => copy(line));
  return [
    h(
      "div",
      { class: "panel stack centred daily-score" },
      h("h2", null, t("Your errors cost {cost} of a win", { cost: percent(cost, 1) })),
      h("p", null, t("Today’s level: {level}.", { level: rating.level }), " ", levelRange(rating)),
      h("p", null, h("strong", null, streakText(daily)), " ", t("New deals come at midnight.")),
      line,
      h(
        "div",
        { class: "row" },
        button(t("Copy the line"), copyIt, { icon: "link", kind: "primary" }),
        "share" in navigator && button(t("Send…"), send, { icon: "upload" }),
      ),
      h("small", null, t("Each deal has two squares: your discard, then your play.")),
    ),
    ...deals,
  ];
}

/** @param {import("../api/types.js").DailyChoice} choice */
function choiceLine({ kind, chosen, grade, position }) {
  const link = h("a", { href: `/analysis?${position}` }, moveName(kind, chosen));
  return h("li", null, link, gradeBadge(grade));
}

/** @param {HTMLElement} line */
async function copy(line) {
  try {
    await navigator.clipboard.writeText(line.textContent ?? "");
    toast(t("Copied"));
  } catch {
    // Over plain HTTP there is no clipboard API.
    getSelection()?.selectAllChildren(line);
    toast(t("The line is selected: copy it from there."));
  }
}
