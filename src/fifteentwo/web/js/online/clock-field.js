// The choice of a clock, and how one is described.
import { field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";

const OFFERED_SECONDS = [15, 30, 60, 120, 300];

/** @param {number} seconds */
export function clockText(seconds) {
  return seconds % 60
    ? plural("{n} second a move", "{n} seconds a move", seconds)
    : plural("{n} minute a move", "{n} minutes a move", seconds / 60);
}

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
