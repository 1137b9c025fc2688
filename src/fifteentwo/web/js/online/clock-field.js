// The choice of a clock for a new table.
import { field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { clockText } from "./roster.js";

const OFFERED_SECONDS = [15, 30, 60, 120, 300];

/**
 * @param {{seconds_per_move?: number | null}} options Changed in place.
 * @param {string} [label]
 */
export function clockField(options, label = t("Clock")) {
  const select = h(
    "select",
    { name: "clock" },
    h("option", { value: "" }, t("No clock")),
    OFFERED_SECONDS.map((value) =>
      h("option", { value, selected: value === options.seconds_per_move }, clockText(value)),
    ),
  );
  select.addEventListener("input", () => {
    options.seconds_per_move = Number(select.value) || null;
  });
  return field(label, select, t("Whoever runs out of time loses. Counting aloud is not timed."));
}
