// What is asked before a game is tapped in: who dealt first, and under which rules.
import { choice, field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { context, t } from "../core/i18n.js";
import { stakesChoice } from "../teach/stakes-choice.js";
import { draft } from "./entry-draft.js";

/** @typedef {(changes: Partial<import("./entry-draft.js").Draft>) => void} OnChange */

/** @param {OnChange} onChange */
export function dealerChoice(onChange) {
  const seats = [
    { value: 1, label: context("seat", "You") },
    { value: 2, label: t("Opponent") },
  ];
  return choice(t("Who dealt first"), seats, draft().dealer, (dealer) => onChange({ dealer }));
}

/**
 * @param {import("../api/types.js").VariantChoice[]} variants
 * @param {OnChange} onChange
 */
export function gameFields(variants, onChange) {
  const now = draft();
  const forTwo = variants.filter(({ seatings }) => seatings[0].length === 2);
  const chosen = forTwo.find(({ variant }) => variant === now.variant) ?? forTwo[0];
  const options = forTwo.map((each) =>
    h("option", { value: each.variant, selected: each === chosen }, each.name),
  );
  const onchange = () => onChange({ variant: select.value, target: 0, scoring: "plain" });
  const select = h("select", { name: "variant", onchange }, options);
  /** @type {(name: "opponent" | "scores", props: import("../core/dom.js").Props) => HTMLElement} */
  const box = (name, props) => {
    const input = h("input", { name, value: now[name], autocomplete: "off", ...props });
    input.addEventListener("change", () => onChange({ [name]: input.value }));
    return input;
  };
  const lengths = chosen.targets.map((value) => ({ value, label: `${value}` }));
  const scoresHint = t("Yours first. Leave it empty for a whole game.");
  return [
    field(t("Your opponent’s name"), box("opponent", { maxlength: 24 })),
    field(t("Kind of cribbage"), select),
    lengths.length > 1 &&
      choice(t("Game to"), lengths, now.target || lengths[0].value, (target) =>
        onChange({ target }),
      ),
    chosen.has_skunks && stakesChoice(now.scoring, (scoring) => onChange({ scoring })),
    field(
      t("The score to start from"),
      box("scores", { maxlength: 20, placeholder: "95-110" }),
      scoresHint,
    ),
  ];
}
