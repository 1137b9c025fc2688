// Last night's game, entered by tapping. The page keeps the taps, and is told what to ask next.
import { requestWithRetry } from "../api/request.js";
import { choices } from "../api/tables.js";
import { button, toggle } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { errorText } from "../core/notices.js";
import { navigate } from "../core/router.js";
import { readStored, writeStored } from "../core/storage.js";
import { canUndo, change, draft, setTaps, trim, undo } from "./entry-draft.js";
import { dealFacts, dealTitle, pad } from "./entry-pad.js";
import { dealerChoice, gameFields } from "./entry-setup.js";
import { PASTED, reviewedRecord } from "./stored-record.js";

/** @typedef {import("../api/types.js").Entry} Entry */

export const styles = ["review-entry"];

const SUITS_KEY = "entry-suits";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { signal }) {
  const content = frame(root, { title: t("Last night’s game"), back: "/review" });
  const { variants } = await choices();
  const [current, keys, buttons, earlier, settings] = Array.from({ length: 5 }, () =>
    h("div", { class: "stack" }),
  );
  const question = h("p", { class: "entry-question", role: "status" });
  const refusal = h("p", { class: "notice error", role: "alert" });
  const entering = h(
    "div",
    { class: "stack entry", tabindex: -1 },
    h("div", { class: "entry-top" }, current, question),
    keys,
    buttons,
  );
  const details = h("details", null, h("summary", null, t("Names and rules")), settings);
  const about = t(
    "Tap in a game for two, deal by deal, and the coach reviews it. Ranks alone will do.",
  );
  fill(content, entering, refusal, earlier, h("p", { class: "muted" }, about), details);
  /** @type {Entry | null} */
  let shown = null;
  let sent = 0;

  /** Only the reply to the latest taps is drawn, so quick taps need not wait for it. */
  const refresh = async () => {
    const own = ++sent;
    const body = draft();
    entering.ariaBusy = "true";
    try {
      /** @type {Entry} */
      const entry = await requestWithRetry("/api/entry", { body, signal });
      if (own !== sent) return;
      const deal = entry.deals.length - 1;
      const isCut = entry.question && entry.accepted < (body.deals[deal]?.length ?? 0);
      if (isCut) trim(deal, entry.accepted);
      fill(refusal, isCut && t("That does not fit the deal so far. Go on from here, or undo."));
      shown = entry;
      draw(entry);
    } catch (error) {
      if (own !== sent || signal.aborted) return;
      fill(refusal, errorText(error), " ", button(t("Try again"), refresh, { kind: "small" }));
      fill(buttons, undoButton());
      if (!shown) details.open = true;
    }
    entering.ariaBusy = "false";
  };
  /** @type {import("./entry-setup.js").OnChange} */
  const onChange = (changes) => {
    change(changes);
    if (changes.variant) drawSettings();
    refresh();
  };
  const drawSettings = () =>
    fill(settings, dealerChoice(onChange), ...gameFields(variants, onChange));
  const undoButton = () => {
    const goBack = () => {
      undo();
      drawSettings();
      refresh();
    };
    return button(t("Undo"), canUndo() ? goBack : null, { icon: "undo" });
  };
  /** @type {(deal: number, taps: string[]) => void} */
  const enter = (deal, taps) => {
    setTaps(deal, taps);
    refresh();
  };

  /** @param {Entry} entry */
  const draw = (entry) => {
    const deal = entry.deals.length - 1;
    const now = entry.deals[deal];
    const focused = document.activeElement?.closest(".entry :is(button, input)");
    const suited = entry.suited ?? readStored(SUITS_KEY, false);
    const asked =
      entry.question &&
      pad(entry.question, suited, (key) => enter(deal, [...(draft().deals[deal] ?? []), key]));
    /** @param {boolean} isOn */
    const setSuits = (isOn) => {
      writeStored(SUITS_KEY, isOn);
      draw(entry);
    };
    const isNew = !deal && entry.suited === null;
    if (!details.open) drawSettings();
    fill(
      current,
      h("h2", { class: "entry-title" }, dealTitle(now, deal)),
      isNew && dealerChoice(onChange),
      entry.suited === null ? toggle(t("I remember the suits"), suited, setSuits) : dealFacts(now),
    );
    const count = now.count ? t("The count is {count}.", { count: now.count }) : "";
    fill(question, count, " ", entry.question?.text ?? entry.result);
    fill(keys, asked?.keys);
    fill(buttons, h("div", { class: "entry-buttons" }, undoButton(), asked?.others));
    fill(
      earlier,
      ...ending(entry, () => onChange({ deals: [], scores: "" })),
      history(entry, enter),
    );
    if (focused && !focused.isConnected) refocus(entering, focused);
  };
  drawSettings();
  await refresh();
}

/**
 * @param {Entry} entry
 * @param {() => void} startAgain
 */
function ending({ record, question }, startAgain) {
  if (!record) return [];
  const review = () => {
    reviewedRecord.set(record);
    navigate(`/review/${PASTED}?seat=1`);
  };
  const label = question ? t("Review it so far") : t("Review it");
  return [
    h(
      "div",
      { class: "row" },
      button(label, review, { icon: "chat", kind: question ? undefined : "primary" }),
      button(t("Start another game"), startAgain, { kind: "quiet" }),
    ),
  ];
}

/**
 * The finished deals. Any one can be entered again, and those after it are kept.
 * @param {Entry} entry
 * @param {(deal: number, taps: string[]) => void} enter
 */
function history({ deals }, enter) {
  return deals.slice(0, -1).map((deal, n) => {
    const again = () => {
      enter(n, []);
      scrollTo(0, 0);
    };
    const title = h("summary", null, h("span", { class: "entry-title" }, dealTitle(deal, n)));
    const mend = button(t("Enter this deal again"), again, { kind: "small" });
    return h("details", { class: "entry-done" }, title, dealFacts(deal), mend);
  });
}

/**
 * Gives the keyboard the key that took the place of the one it was on.
 * @param {HTMLElement} within
 * @param {Element} old
 */
function refocus(within, old) {
  /** @param {Element} key */
  const name = (key) => key.ariaLabel ?? (key.closest("label") ?? key).textContent;
  const same = [...within.querySelectorAll(":enabled")].find((key) => name(key) === name(old));
  (same instanceof HTMLElement ? same : within).focus({ preventScroll: true });
}
