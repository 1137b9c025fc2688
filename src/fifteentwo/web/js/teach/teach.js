// Teach me: marks the best choice on the table, says why, and opens into every option.
import { request } from "../api/request.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { openSheet } from "../core/sheet.js";
import { details } from "./verdict.js";
import { moveName, paragraph, spell, withCards } from "./words.js";

/** @typedef {import("../api/types.js").Advice} Advice */

/**
 * @param {object} options
 * @param {import("../api/types.js").View} options.view
 * @param {HTMLElement} options.container
 * @param {(cards: string[]) => void} options.mark
 * @param {AbortSignal} options.signal Aborts when the turn ends.
 */
export async function showAdvice({ view: { table }, container, mark, signal }) {
  fill(container, h("p", { class: "teaching muted", role: "status" }, t("Thinking…")));
  /** @type {Advice} */
  const advice = await request(`/api/tables/${table}/advice`, { table, signal });
  if (signal.aborted) return;
  mark(advice.best);
  const onclick = () => explain(advice, signal);
  const more = h("button", { type: "button", class: "teaching-more", onclick }, t("More"));
  const [first, ...rest] = advice.reasons;
  const move = h("strong", null, moveName(advice.kind, advice.best), ". ");
  const others = h("span", { class: "teaching-rest" }, withCards(rest.join(" ")), " ");
  const isNamed = advice.kind === "play" && first.startsWith(spell(advice.best));
  const parts = [!isNamed && move, ...withCards(first), " ", others, more];
  fill(container, h("p", { class: "teaching coach-words" }, parts));
  announce(`${move.textContent}${first}`);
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
