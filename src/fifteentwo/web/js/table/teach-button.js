// The Teach me button. What it says comes from js/teach.
import { button } from "../core/controls.js";
import { fill, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toastError } from "../core/notices.js";
import { showAdvice } from "../teach/teach.js";

/**
 * Offers advice on this turn, if it has a choice of cards, until the signal aborts.
 * @param {import("./table.js").Table} table
 * @param {import("../api/types.js").View} view
 * @param {AbortSignal} signal
 */
export function offerTeaching(table, view, signal) {
  const asked = view.actions.at(0)?.kind;
  if (!view.options.teach || (asked !== "discard" && asked !== "play")) return;
  const { panel, actions } = table.slots;
  /** @type {AbortController | null} */
  let advice = null;

  const dismiss = () => {
    if (!advice) return;
    advice.abort();
    advice = null;
    fill(panel);
    table.mark({});
    update(ask, { "aria-expanded": false });
  };
  const teach = async () => {
    advice = new AbortController();
    const { signal: open } = advice;
    update(ask, { "aria-expanded": true });
    /** @param {string[]} advised */
    const mark = (advised) => open.aborted || table.mark({ advised });
    try {
      await showAdvice({ view, container: panel, mark, signal: open });
    } catch (error) {
      if (open.aborted) return;
      dismiss();
      toastError(error);
    }
  };
  /** @type {HTMLElement} */
  const ask = button(t("Teach me"), () => (advice ? dismiss() : teach()), {
    icon: "bulb",
    kind: "teach-me",
  });
  fill(actions, update(ask, { "aria-expanded": false }));
  signal.addEventListener("abort", () => {
    dismiss();
    ask.remove();
  });
}
