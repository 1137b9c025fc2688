// Teach me: marks the best choice on the table, says why in a few words, and opens into the rest.
import { request } from "../api/request.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { openSheet } from "../core/sheet.js";
import { details } from "./verdict.js";
import { moveName, paragraph, withCards } from "./words.js";

/** @typedef {import("../api/types.js").Advice} Advice */

/**
 * @param {object} options
 * @param {import("../api/types.js").View} options.view
 * @param {HTMLElement} options.container
 * @param {(cards: string[]) => void} options.mark
 * @param {AbortSignal} options.signal Aborts when the turn ends.
 */
export async function showAdvice({ view: { table, seat }, container, mark, signal }) {
  fill(container, h("p", { class: "teaching muted", role: "status" }, t("Thinking…")));
  /** @type {Advice} */
  const advice = await request(`/api/tables/${table}/advice?as_seat=${seat}`, { table, signal });
  if (signal.aborted) return;
  mark(advice.best);
  const onclick = () => explain(advice, signal);
  const more = h("button", { type: "button", class: "teaching-more", onclick }, t("More"));
  const move = h("strong", null, moveName(advice.kind, advice.best), ".");
  const isEstimate = advice.options[0].win === null;
  const estimate = isEstimate && h("small", null, t("(an estimate)"), " ");
  const parts = [move, " ", ...withCards(advice.brief), " ", estimate, more];
  fill(container, h("p", { class: "teaching coach-words" }, parts));
  announce(`${move.textContent} ${advice.brief}`);
}

/**
 * @param {Advice} advice
 * @param {AbortSignal} signal
 */
function explain(advice, signal) {
  const body = [
    h("h3", null, moveName(advice.kind, advice.best)),
    paragraph(advice.reasons),
    ...details(advice),
  ];
  const sheet = openSheet({ title: t("Teach me"), body });
  signal.addEventListener("abort", sheet.close);
}
