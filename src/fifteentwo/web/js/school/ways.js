// The ways into lessons, drills and games that the school's pages offer.
import { insist, request } from "../api/request.js";
import { h } from "../core/dom.js";
import { context, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { recall, remember } from "../core/store.js";

/**
 * @param {object} way
 * @param {string | ((event: Event) => unknown)} way.to
 * @param {import("../core/dom.js").Leaf} way.sign An icon or a number.
 * @param {string} way.title
 * @param {import("../core/dom.js").Child} way.hint
 * @param {"done" | "next"} [way.state]
 */
export function way({ to, sign, title, hint, state }) {
  const isDone = state === "done";
  const content = [
    h("span", { class: "way-sign", "aria-hidden": true }, isDone ? icon("check") : sign),
    h("span", { class: "way-words" }, h("strong", null, title), h("small", null, hint)),
    isDone && h("span", { class: "visually-hidden" }, context("lesson", "Done")),
    icon("next"),
  ];
  return typeof to === "string"
    ? h("a", { class: ["way", state], href: to }, content)
    : h("button", { class: ["way", state], type: "button", onclick: to }, content);
}

/** @param {string} drill */
export function drillName(drill) {
  if (drill === "count") return t("Count the hand");
  return drill === "discard" ? t("Choose the discard") : t("Choose the card");
}

/** @param {string} level It becomes the front page's choice too. */
export async function playAgainst(level) {
  remember("setup", { ...recall("setup", {}), players: 2, level });
  await (await import("../home/setup.js")).startGame();
}

/** @param {string} lesson */
export function finishLesson(lesson) {
  return insist(`/api/school/lessons/${lesson}/done`, { method: "PUT" });
}

/**
 * Has the coach go through any new games, which adds their mistakes to the drills.
 * @param {AbortSignal} signal
 * @param {() => unknown} [onStudied] Awaited each time that more is known.
 */
export async function studyGames(signal, onStudied) {
  for (;;) {
    const reply = await request("/api/school/progress/study", { method: "POST", signal });
    if (reply.studied) await onStudied?.();
    if (!reply.waiting) return;
  }
}
