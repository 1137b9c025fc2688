// What a position or a game is played for.
import { choice } from "../core/controls.js";
import { t } from "../core/i18n.js";

export function scorings() {
  return [
    { value: "plain", label: t("Only the win"), hint: t("A skunk is worth no more than any win.") },
    {
      value: "skunks",
      label: t("Skunks count"),
      hint: t("A win is 1, a skunk 2 and a double skunk 3."),
    },
    { value: "tournament", label: t("Tournament points"), hint: t("A win is 2, and a skunk 3.") },
  ];
}

/**
 * @param {string} chosen
 * @param {(scoring: string) => void} onChange
 */
export function stakesChoice(chosen, onChange) {
  return choice(t("What is at stake"), scorings(), chosen, onChange);
}
