// Any position, with every option weighed. The address holds the position.
import { request } from "../api/request.js";
import { choices } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h, prefersReducedMotion } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { context, t } from "../core/i18n.js";
import { announce, errorText } from "../core/notices.js";
import { setAddress } from "../core/router.js";
import { openSheet } from "../core/sheet.js";
import { showWhileWaiting } from "../core/waiting.js";
import { offerLink } from "../online/share.js";
import { playOn } from "../table/new-game.js";
import { optionsTable } from "../teach/options.js";
import { situation } from "../teach/situation.js";
import { boardAdvice } from "../teach/verdict.js";
import { moveName } from "../teach/words.js";
import { PositionForm } from "./form.js";

/** @typedef {import("../api/types.js").PositionAdvice} Analysis */

export const styles = ["analysis", "online", "teach"];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { query, signal }) {
  const introText = t("Pick or type a hand, and the coach weighs every way to play it.");
  const intro = h("p", { class: "muted" }, introText);
  const result = h("section", { class: "stack analysis-result" }, intro);
  let pending = new AbortController();
  signal.addEventListener("abort", () => pending.abort());

  /** An answer is only ever shown beside the form that it answers. */
  const clearAnswer = () => {
    pending.abort();
    pending = new AbortController();
    fill(form.refusal);
    fill(result, intro);
  };
  const onEdit = () => {
    clearAnswer();
    // The address holds what has been typed, so that a reload or Back does not lose it.
    setAddress(`/analysis?${form.read()}&draft`);
  };
  /** @param {URLSearchParams} position */
  const analyse = async (position) => {
    clearAnswer();
    const own = pending.signal;
    try {
      const reply = request(`/api/analysis?${position}`, { signal: own });
      /** @type {Analysis} */
      const analysis = await showWhileWaiting(form.element, reply);
      if (own.aborted) return;
      setAddress(`/analysis?${analysis.position}`);
      form.write(new URLSearchParams(analysis.position ?? ""));
      fill(result, answer(analysis));
      announce([...analysis.notes, ...analysis.reasons].join(" "));
      scrollToResult(result);
    } catch (error) {
      if (!own.aborted) fill(form.refusal, errorText(error));
    }
  };
  const onPlay = asyncHandler(async () => {
    try {
      await playOn(form.table());
    } catch (error) {
      fill(form.refusal, errorText(error));
    }
  });
  const content = frame(root, { title: context("page", "Analysis"), wide: true });
  const { variants } = await choices();
  const onSubmit = () => analyse(form.read());
  const form = new PositionForm(query, variants, { onEdit, onSubmit, onPlay });
  fill(content, h("div", { class: "analysis" }, form.element, result));
  if (!signal.aborted && query.has("hand") && !query.has("draft")) await analyse(query);
}

/** On a phone the answer lies below the form. @param {HTMLElement} result */
function scrollToResult(result) {
  if (result.getBoundingClientRect().top < innerHeight / 2) return;
  result.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

/** @param {Analysis} analysis */
function answer(analysis) {
  const { element, hand } = situation(analysis);
  hand.mark({ advised: analysis.best });
  const noSuits = t("No suits were typed, so these stand in for them. They make no flush.");
  const position = analysis.position ?? "";
  const onPlay = asyncHandler(() => playOn({ position }));
  const onShare = asyncHandler(() => share(position));
  return [
    element,
    !analysis.suited && h("p", { class: "notice" }, noSuits),
    ...analysis.notes.map((note) => h("p", { class: "notice" }, note)),
    h("h2", null, moveName(analysis.kind, analysis.best)),
    boardAdvice(analysis),
    optionsTable(analysis, { open: true }),
    h(
      "p",
      { class: "row" },
      button(t("Play on from here"), onPlay, { icon: "play" }),
      button(t("Share this position"), onShare, { icon: "link" }),
    ),
  ];
}

/** @param {string} position */
async function share(position) {
  const title = t("Share this position");
  openSheet({ title, body: await offerLink(`/analysis?${position}`, title) });
}
