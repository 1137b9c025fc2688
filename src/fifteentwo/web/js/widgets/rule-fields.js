// The choices for a new table. Which of them a variant allows comes from /api/choices.
import { button, choice, field } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @typedef {import("../api/types.js").NewTable} NewTable */
/** @typedef {import("../api/types.js").VariantChoice} VariantChoice */
/**
 * What is left out is the variant's usual.
 * @typedef {Pick<NewTable, "variant" | "target" | "counting" | "match_to" | "match_scoring">} RuleOptions
 */

/**
 * @template {keyof RuleOptions} Key
 * @param {Pick<RuleOptions, Key>} options Changed in place.
 * @param {Key} key
 * @param {string} legend
 * @param {{value: NonNullable<RuleOptions[Key]>, label: string, hint?: string}[]} values
 * @param {NonNullable<RuleOptions[Key]>} [usual] The first, unless it is given.
 */
function ruleField(options, key, legend, values, usual = values[0].value) {
  if (values.length < 2) return null;
  return choice(legend, values, options[key] ?? usual, (value) => {
    options[key] = value;
  });
}

/**
 * @param {Pick<RuleOptions, "variant">} options
 * @param {VariantChoice[]} variants
 */
export function chosenVariant({ variant }, variants) {
  return variants.find((each) => each.variant === variant) ?? variants[0];
}

/**
 * Choosing a variant puts the options that depend on it back to its usual ones.
 * @param {RuleOptions} options Changed in place.
 * @param {VariantChoice[]} variants
 * @param {(variant: VariantChoice) => void} onChange
 * @param {(page: string) => Parameters<typeof button>[1]} readRules What its rules' button does.
 */
export function variantField(options, variants, onChange, readRules) {
  const first = chosenVariant(options, variants);
  const select = h(
    "select",
    { name: "variant" },
    variants.map((each) =>
      h("option", { value: each.variant, selected: each === first }, each.name),
    ),
  );
  const about = h("div", { class: "field" });
  /** @param {VariantChoice} variant */
  const describe = ({ summary, rules_page: page }) => {
    const rules = button(t("Read the rules"), readRules(page), { icon: "book", kind: "small" });
    fill(about, h("small", null, summary), h("div", null, rules));
  };
  select.addEventListener("change", () => {
    const variant = variants[select.selectedIndex];
    options.variant = variant.variant;
    delete options.target;
    if (!variant.countings.includes(options.counting ?? "auto")) delete options.counting;
    if (!variant.has_skunks) delete options.match_scoring;
    describe(variant);
    onChange(variant);
  });
  describe(first);
  return h("div", { class: "field" }, field(t("Kind of cribbage"), select), about);
}

/**
 * Null where there is nothing to choose.
 * @param {number} players
 * @param {(players: number) => void} onChange
 * @param {VariantChoice} variant
 */
export function playersField(players, onChange, variant) {
  const counts = [
    { value: 2, label: t("Two") },
    { value: 3, label: t("Three") },
    { value: 4, label: t("Four, in pairs") },
  ].filter(({ value }) => variant.seatings.some(({ length }) => length === value));
  return counts.length > 1 ? choice(t("Players"), counts, players, onChange) : null;
}

/**
 * @param {Pick<RuleOptions, "target">} options
 * @param {number[]} targets The usual one first.
 */
export function targetField(options, targets) {
  const lengths = targets.map((target) => ({
    value: /** @type {NonNullable<RuleOptions["target"]>} */ (target),
    label: target < targets[0] ? t("Short, to {target}", { target }) : t("To {target}", { target }),
  }));
  return ruleField(options, "target", t("Length of a game"), lengths);
}

/**
 * @param {Pick<RuleOptions, "match_scoring">} options
 * @param {NonNullable<RuleOptions["match_scoring"]>} [usual]
 */
export function scoringField(options, usual) {
  /** @type {{value: NonNullable<typeof usual>, label: string, hint: string}[]} */
  const scorings = [
    {
      value: "skunks",
      label: t("Skunks count"),
      hint: t("A win is 1 game, a skunk 2, a double skunk 3."),
    },
    { value: "plain", label: t("Skunks ignored"), hint: t("Every win is 1 game.") },
    { value: "tournament", label: t("Tournament"), hint: t("A win is 2, and any skunk 3.") },
  ];
  return ruleField(options, "match_scoring", t("What a win is worth"), scorings, usual);
}

/**
 * @param {RuleOptions} options
 * @param {VariantChoice} variant
 */
function countingField(options, { countings }) {
  const words = {
    auto: { label: t("The game counts"), hint: t("It calls and pegs every point for you.") },
    own: {
      label: t("Own counting"),
      hint: t("You claim your points, and slips are corrected for free."),
    },
    muggins: {
      label: t("Muggins"),
      hint: t("You claim your points, and an opponent may take any that you miss."),
    },
  };
  const offered = countings.map((value) => ({ value, ...words[value] }));
  return ruleField(options, "counting", t("Who counts the points"), offered);
}

/**
 * Fields for the rules of a table, which change the given object in place.
 * @param {RuleOptions} options
 * @param {VariantChoice} variant
 */
export function ruleFields(options, variant) {
  const length = ruleField(options, "match_to", t("Games to win the match"), [
    { value: 1, label: t("One game") },
    ...[2, 3, 5, 7].map((value) => ({ value, label: `${value}` })),
  ]);
  const scoring = h("div");
  // Unless the reader says otherwise, a single game is played just to win.
  const drawScoring = () =>
    fill(scoring, scoringField(options, (options.match_to ?? 1) > 1 ? "skunks" : "plain"));
  length?.addEventListener("change", drawScoring);
  return [
    targetField(options, variant.targets),
    length,
    variant.has_skunks && drawScoring(),
    countingField(options, variant),
  ];
}
