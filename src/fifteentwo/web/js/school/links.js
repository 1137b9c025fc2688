// Links to lessons, drills and games, and the requests that the school's pages share.
import { ApiError, requestWithRetry } from "../api/request.js";
import { h } from "../core/dom.js";
import { context, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { readStored, writeStored } from "../core/storage.js";
import { savedSetup, startGame, startUsualGame } from "../table/new-game.js";

/**
 * @param {object} link
 * @param {string | ((event: Event) => unknown)} link.to
 * @param {import("../core/dom.js").Leaf} link.sign An icon or a number.
 * @param {string} link.title
 * @param {import("../core/dom.js").Child} link.hint
 * @param {"done" | "next"} [link.state]
 */
export function linkCard({ to, sign, title, hint, state }) {
  const isDone = state === "done";
  const content = [
    h("span", { class: "link-card-sign", "aria-hidden": true }, isDone ? icon("check") : sign),
    h("span", { class: "link-card-text" }, h("strong", null, title), h("small", null, hint)),
    isDone && h("span", { class: "visually-hidden" }, context("lesson", "Done")),
    icon("next"),
  ];
  return typeof to === "string"
    ? h("a", { class: ["link-card", state], href: to }, content)
    : h("button", { class: ["link-card", state], type: "button", onclick: to }, content);
}

/** @param {string} drill */
export function drillName(drill) {
  if (drill === "count") return t("Count the hand");
  return drill === "discard" ? t("Choose the discard") : t("Choose the card");
}

/**
 * @param {string} level It becomes the front page's choice too.
 * @param {string} [variant]
 */
export async function playAgainst(level, variant) {
  const saved = savedSetup();
  writeStored("setup", { ...readStored("setup", {}), players: 2, level });
  const isSaved = (saved.variant ?? "standard") === (variant ?? "standard");
  await (isSaved ? startGame() : startUsualGame({ variant }));
}

/** @param {string} lesson */
export function finishLesson(lesson) {
  return requestWithRetry(`/api/school/lessons/${lesson}/done`, { method: "PUT" });
}

/**
 * Has the coach go through any new games, which adds their mistakes to the drills.
 * @param {AbortSignal} signal
 * @param {() => unknown} [onStudied] Awaited each time that more is known.
 */
export async function studyGames(signal, onStudied) {
  for (;;) {
    try {
      const options = { method: "POST", signal, background: true };
      const reply = await requestWithRetry("/api/school/progress/study", options);
      if (reply.studied) await onStudied?.();
      if (!reply.waiting) return;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 429)) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * (error.retryAfter || 1)));
    }
  }
}
