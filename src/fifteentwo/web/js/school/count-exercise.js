// Count this hand: pick out cards, name what they make, and say when there is no more.
import { request, requestWithRetry } from "../api/request.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { context, plural, t } from "../core/i18n.js";
import { toastError } from "../core/notices.js";
import { countedHand } from "../guide/counted-hand.js";
import { cardChips } from "../widgets/card.js";
import { CardRow } from "../widgets/card-row.js";

/** @typedef {import("../api/types.js").Item} Item */
/** @typedef {import("../api/types.js").Count} Count */
/** @typedef {import("../api/types.js").CountAnswer} Answer */

const combinations = () => ({
  fifteen: context("combination", "Fifteen"),
  pair: context("combination", "Pair"),
  run: context("combination", "Run"),
  flush: context("combination", "Flush"),
  nobs: context("combination", "Nobs"),
});

/**
 * @param {import("../api/types.js").CountExercise} task
 * @param {import("./exercise.js").OnMarked} onMarked
 */
export function countExercise({ position, cards, starter, crib }, onMarked) {
  /** @type {{kind: string, cards: string[]}[]} */
  const picks = [];
  /** @type {string[]} */
  let selected = [];
  // A quick counter names the next combination before the last is checked, so they queue.
  let checked = Promise.resolve();

  /** @param {string[]} picked */
  const select = (picked) => {
    selected = picked;
    row.mark({ selected });
  };
  /** @param {string} card */
  const onTap = (card) =>
    select(
      selected.includes(card) ? selected.filter((each) => each !== card) : [...selected, card],
    );
  const row = new CardRow({ label: t("Cards to count"), onTap }).show(cards, starter);
  const help = t("Tap cards that score together, then say what they make.");
  const status = h("p", { class: "exercise-status", role: "status" }, help);
  const found = h("div", { class: "found" });

  /** @param {(typeof picks)[number]} pick */
  const check = async (pick) => {
    const body = { position, picks: [...picks, pick] };
    /** @type {Count} */
    const count = await requestWithRetry("/api/school/drills/count/picks", { body });
    picks.push(pick);
    const soFar = plural("{n} point so far", "{n} points so far", count.total);
    fill(status, count.remark ?? soFar).classList.toggle("bad", !!count.remark);
    fill(found, itemList(count.found));
  };
  /** @param {string} kind */
  const name = (kind) => {
    if (!selected.length) return fill(status, t("Tap the cards first."));
    const pick = { kind, cards: selected };
    checked = checked.then(() => check(pick)).catch(toastError);
    select([]);
  };
  const finish = asyncHandler(async () => {
    await checked;
    /** @type {Answer} */
    const answer = await request("/api/school/drills/count/answer", { body: { position, picks } });
    fill(table, countedHand(answer.counted));
    onMarked(answer, headline(answer), itemList(answer.missed));
  });

  const names = Object.entries(combinations()).map(([kind, label]) =>
    h("button", { class: "button", type: "button", value: kind, onclick: () => name(kind) }, label),
  );
  const question = crib ? t("Count this crib") : t("Count this hand");
  const table = h(
    "div",
    { class: "exercise-table felt" },
    h("div", null, h("p", { class: "question" }, question), row.element, status),
    h(
      "div",
      null,
      h("div", { class: "combinations" }, names),
      button(t("That’s all"), finish, { kind: "primary" }),
      found,
    ),
  );
  return table;
}

/** @param {Answer} answer */
function headline({ right, total, missed, counted }) {
  if (right) return total ? t("You found every point.") : t("Right: there is nothing in it.");
  if (!missed.length) return t("You found it all, but also claimed what was not there.");
  return t("You found {found} of {all}. You missed:", { found: total, all: counted.points });
}

/** @param {Item[]} items */
function itemList(items) {
  const lines = items.map(({ name, cards, points }) =>
    h("li", null, h("span", null, name), cardChips(cards), h("strong", null, points)),
  );
  return h("ul", { class: "items" }, lines);
}
