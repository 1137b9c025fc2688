// The choices for a new table.
import { choice } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @typedef {import("../api/types.js").NewTable} NewTable */
/** @typedef {Pick<NewTable, "target" | "counting" | "match_to" | "match_scoring">} RuleOptions */

/**
 * @template {keyof RuleOptions} Key
 * @param {Pick<RuleOptions, Key>} options Changed in place.
 * @param {Key} key
 * @param {string} legend
 * @param {{value: NonNullable<RuleOptions[Key]>, label: string, hint?: string}[]} values
 */
function ruleField(options, key, legend, values) {
  return choice(legend, values, options[key] ?? values[0].value, (value) => {
    options[key] = value;
  });
}

/**
 * @param {number} players
 * @param {(players: number) => void} onChange
 */
export function playersField(players, onChange) {
  const counts = [
    { value: 2, label: t("Two") },
    { value: 3, label: t("Three") },
    { value: 4, label: t("Four, in pairs") },
  ];
  return choice(t("Players"), counts, players, onChange);
}

/** @param {Pick<RuleOptions, "target">} options */
export function targetField(options) {
  return ruleField(options, "target", t("Length of a game"), [
    { value: 121, label: t("To 121") },
    { value: 61, label: t("Short, to 61") },
  ]);
}

/** @param {Pick<RuleOptions, "match_scoring">} options */
export function scoringField(options) {
  return ruleField(options, "match_scoring", t("What a win is worth"), [
    {
      value: "skunks",
      label: t("Skunks count"),
      hint: t("A win is 1 game, a skunk 2, a double skunk 3."),
    },
    { value: "plain", label: t("Skunks ignored"), hint: t("Every win is 1 game.") },
    { value: "tournament", label: t("Tournament"), hint: t("A win is 2, and any skunk 3.") },
  ]);
}

/**
 * Fields for the rules of a table, which change the given object in place.
 * @param {RuleOptions} options
 */
export function ruleFields(options) {
  const length = ruleField(options, "match_to", t("Games to win the match"), [
    { value: 1, label: t("One game") },
    ...[2, 3, 5, 7].map((value) => ({ value, label: `${value}` })),
  ]);
  const scoring = h("div", null, scoringField(options));
  const showScoring = () => {
    scoring.hidden = (options.match_to ?? 1) === 1;
  };
  length.addEventListener("change", showScoring);
  showScoring();
  return [
    targetField(options),
    length,
    scoring,
    ruleField(options, "counting", t("Who counts the points"), [
      {
        value: "auto",
        label: t("The game counts"),
        hint: t("It calls and pegs every point for you."),
      },
      {
        value: "own",
        label: t("Own counting"),
        hint: t("You claim your points, and slips are corrected for free."),
      },
      {
        value: "muggins",
        label: t("Muggins"),
        hint: t("You claim your points, and an opponent may take any that you miss."),
      },
    ]),
  ];
}
