// A whole review: the verdict on the game first, then the game itself.
import { request } from "../api/request.js";
import { currentAddress } from "../core/address.js";
import { button, choice } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { download } from "../core/download.js";
import { t } from "../core/i18n.js";
import { toastError } from "../core/notices.js";
import { navigate, setAddress } from "../core/router.js";
import { boardChart } from "./board-chart.js";
import { dealByDeal } from "./deals.js";
import { luckAndSkill } from "./luck.js";
import { overview } from "./overview.js";
import { Replay } from "./replay.js";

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
    overview(review, goTo),
    seatChoice(review),
    section(t("The game, card by card"), replay.element),
    section(t("Luck and skill"), luckAndSkill(review)),
    review.board && section(t("Board position"), boardChart(review.board, goTo)),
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
function seatChoice({ seats, seat, own_seat }) {
  const names = seats.map(({ seat: value, name }) => ({
    value,
    label: value === own_seat ? t("{name} (you)", { name }) : name,
  }));
  /** @param {number} other */
  const moveTo = (other) => navigate(addressWith("seat", other), { replace: true });
  return h(
    "div",
    { class: "review-seats" },
    choice(t("Seen from the seat of"), names, seat, moveTo),
  );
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
