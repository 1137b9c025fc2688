// Any two-player position, with every option weighed. The address holds the position.
import { request } from "../api/request.js";
import { attempt } from "../core/attempt.js";
import { button } from "../core/controls.js";
import { fill, h, loadStyles, prefersStillness, update } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { context, t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { setAddress } from "../core/router.js";
import { openSheet } from "../core/sheet.js";
import { waitIn } from "../core/waiting.js";
import { optionsTable } from "../teach/options.js";
import { situation } from "../teach/situation.js";
import { standingNote } from "../teach/verdict.js";
import { moveName } from "../teach/words.js";
import { PositionForm } from "./form.js";

/** @typedef {import("../teach/types.js").Advice & {suited: boolean}} Analysis */

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { query, signal }) {
  await loadStyles("analysis");
  const intro = t("Pick or type a hand, and the coach weighs every way to play it.");
  const result = h(
    "section",
    { class: "stack analysis-result" },
    h("p", { class: "muted" }, intro),
  );
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());

  /** @param {URLSearchParams} position */
  const ask = async (position) => {
    asking.abort();
    asking = new AbortController();
    const own = asking.signal;
    update(result, { "aria-busy": true });
    try {
      const coming = request(`/api/analysis?${position}`, { signal: own });
      /** @type {Analysis} */
      const analysis = await waitIn(form.element, coming);
      if (own.aborted) return;
      setAddress(`/analysis?${analysis.position}`);
      form.write(new URLSearchParams(analysis.position ?? ""));
      fill(form.refusal);
      fill(result, weighed(analysis));
      announce(analysis.reasons.join(" "));
      reveal(result);
    } catch (error) {
      if (own.aborted) return;
      fill(form.refusal, /** @type {Error} */ (error).message);
      fill(result);
    }
    update(result, { "aria-busy": false });
  };
  const form = new PositionForm(query, () => ask(form.read()));
  const content = frame(root, { title: context("page", "Analysis"), wide: true });
  fill(content, h("div", { class: "analysis" }, form.element, result));
  if (query.has("hand")) await ask(query);
}

/** On a phone the answer lies below the form. @param {HTMLElement} result */
function reveal(result) {
  if (result.getBoundingClientRect().top < innerHeight / 2) return;
  result.scrollIntoView({ behavior: prefersStillness() ? "auto" : "smooth" });
}

/** @param {Analysis} analysis */
function weighed(analysis) {
  const { element, hand } = situation(analysis);
  hand.mark({ advised: analysis.best });
  const standIns = t("No suits were typed, so these stand in for them. They make no flush.");
  return [
    element,
    !analysis.suited && h("p", { class: "notice" }, standIns),
    h("h2", null, moveName(analysis.kind, analysis.best)),
    standingNote(analysis),
    optionsTable(analysis, { open: true }),
    h("p", null, button(t("Share this position"), attempt(share), { icon: "link" })),
  ];
}

async function share() {
  const { offerLink } = await import("../online/share.js");
  const title = t("Share this position");
  openSheet({ title, body: await offerLink(location.pathname + location.search, title) });
}
