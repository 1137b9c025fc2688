// A whole review: the verdict on the game first, then the game itself.
import { request } from "../api/request.js";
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

/** @typedef {import("./types.js").Review} Review */

/**
 * @param {HTMLElement} content
 * @param {Review} review
 * @param {number} step Where the replay stands at first.
 * @param {AbortSignal} signal
 */
export function showReview(content, review, step, signal) {
  content.classList.add("review");
  if (!review.steps.length) {
    fill(
      content,
      h("p", { class: "notice" }, t("No cards were dealt, so there is nothing to review.")),
    );
    return;
  }
  // Safari refuses an address that changes as fast as a finger can slide over the chart.
  let settling = 0;
  const replay = new Replay(review, (place) => {
    clearTimeout(settling);
    settling = setTimeout(() => signal.aborted || setAddress(addressWith("step", place)), 250);
  });
  /** @param {number} place */
  const goTo = (place) => replay.go(place, { reveal: true });
  fill(
    content,
    heading(review),
    section(t("Your costliest choices"), costliest(review, goTo)),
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
  const query = new URLSearchParams(location.search);
  query.delete("step");
  if (value) query.set(name, `${value}`);
  return `${location.pathname}?${query}`.replace(/\?$/, "");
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
 * @param {(place: number) => void} goTo
 */
function costliest({ costliest: places, steps }, goTo) {
  const cards = places.flatMap((place) => {
    const { deal, text, verdict } = steps[place];
    if (!verdict) return [];
    // Folded away, so that trying it again is still a test.
    const answer = h(
      "details",
      null,
      h("summary", null, t("What was better, and why")),
      why(verdict),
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
        button(t("See it on the table"), () => goTo(place), { kind: "quiet small" }),
      ),
    );
  });
  return cards.length
    ? h("ol", { class: "costliest" }, cards)
    : h("p", { class: "notice" }, t("None: every choice of yours was sound. Well played!"));
}

/** @param {Review} review */
function downloads({ record, seat }) {
  const savePage = () =>
    request(`/api/review/report?seat=${seat}`, { body: new Blob([record]) }).then(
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
