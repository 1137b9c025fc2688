// A whole review: the verdict on the game first, then the game itself.
import { request } from "../api/request.js";
import { currentAddress } from "../core/address.js";
import { button, choice } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { download } from "../core/download.js";
import { t } from "../core/i18n.js";
import { toastError } from "../core/notices.js";
import { navigate, setAddress } from "../core/router.js";
import { gradeLine, why } from "../teach/verdict.js";
import { withCards } from "../teach/words.js";
import { dealByDeal } from "./deals.js";
import { luckAndSkill } from "./luck.js";
import { Replay } from "./replay.js";
import { retryButton } from "./retry.js";

/** @typedef {import("../api/types.js").Review} Review */

/**
 * @param {HTMLElement} content
 * @param {Review} review
 * @param {number} step The replay's first step.
 * @param {AbortSignal} signal
 */
export function showReview(content, review, step, signal) {
  content.classList.add("review");
  if (!review.steps.length) {
    fill(content, section(review.result, h("p", null, review.summary.join(" "))));
    return;
  }
  // Safari refuses an address that changes as fast as a finger can slide over the chart.
  let timer = 0;
  const replay = new Replay(review, (index) => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || setAddress(addressWith("step", index)), 250);
  });
  /** @param {number} index */
  const goTo = (index) => replay.go(index, { reveal: true });
  fill(
    content,
    heading(review),
    costliest(review, goTo),
    section(t("The game, card by card"), replay.element),
    section(t("Luck and skill"), luckAndSkill(review)),
    section(t("Deal by deal"), dealByDeal(review, goTo)),
    downloads(review),
  );
  replay.go(step, { reveal: step > 0 });
}

/**
 * @param {string} name
 * @param {number} value
 */
function addressWith(name, value) {
  const { pathname, searchParams: query } = currentAddress();
  query.delete("step");
  if (value) query.set(name, `${value}`);
  return `${pathname}?${query}`.replace(/\?$/, "");
}

/**
 * @param {string} title
 * @param {HTMLElement} body
 */
function section(title, body) {
  return h("section", { class: "stack" }, h("h2", null, title), body);
}

/** @param {Review} review */
function heading({ result, summary, seats, seat, own_seat }) {
  const names = seats.map(({ seat: value, name }) => ({
    value,
    label: value === own_seat ? t("{name} (you)", { name }) : name,
  }));
  /** @param {number} other */
  const moveTo = (other) => navigate(addressWith("seat", other), { replace: true });
  return h(
    "div",
    { class: "review-heading" },
    h("div", { class: "stack" }, h("h2", null, result), h("p", null, summary.join(" "))),
    choice(t("Seen from the seat of"), names, seat, moveTo),
  );
}

/**
 * @param {Review} review
 * @param {(index: number) => void} goTo
 */
function costliest(review, goTo) {
  const { steps, seat } = review;
  const cards = review.costliest.flatMap((index) => {
    const { deal, text, aside, verdict } = steps[index];
    if (!verdict) return [];
    // Folded away, so that trying it again is still a test.
    const answer = h(
      "details",
      null,
      h("summary", null, t("What was better, and why")),
      why(verdict, aside),
    );
    return h(
      "li",
      { class: "panel verdict" },
      gradeLine(verdict),
      h("p", null, h("strong", null, t("Deal {deal}.", { deal })), " ", withCards(text)),
      answer,
      h(
        "p",
        { class: "row" },
        retryButton(verdict),
        button(t("See it on the table"), () => goTo(index), { kind: "quiet small" }),
      ),
    );
  });
  const isOther = review.own_seat && review.own_seat !== seat;
  const name = isOther && review.seats[seat - 1].name;
  const title = name ? t("{name}’s costliest choices", { name }) : t("Your costliest choices");
  if (cards.length) return section(title, h("ol", { class: "costliest" }, cards));
  const allSound = name
    ? t("None: every choice was sound.")
    : t("None: every choice of yours was sound. Well played!");
  const hasChosen = steps.some(({ verdict }) => verdict?.seat === seat);
  const text = hasChosen ? allSound : t("None: there was no choice to make.");
  return section(title, h("p", { class: "notice" }, text));
}

/** @param {Review} review */
function downloads({ record, seat, own_seat: ownSeat }) {
  const query = `seat=${seat}${ownSeat ? `&own_seat=${ownSeat}` : ""}`;
  const savePage = () =>
    request(`/api/review/report?${query}`, { body: new Blob([record]) }).then(
      (page) => download("fifteentwo-review.html", page, "text/html"),
      toastError,
    );
  return h(
    "p",
    { class: "row" },
    button(t("Save the review"), savePage, { icon: "download" }),
    button(t("Save the record"), () => download("fifteentwo-game.txt", record), {
      icon: "download",
    }),
  );
}
