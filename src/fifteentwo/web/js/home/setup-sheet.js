// The sheet of options for a game against the computer.
import { choices } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, choice, field } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { context, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { writeStored } from "../core/storage.js";
import { playOn, savedSetup, tableFor } from "../table/new-game.js";
import { levelFace } from "../widgets/level-face.js";
import { chosenVariant, playersField, ruleFields, variantField } from "../widgets/rule-fields.js";

/** @typedef {import("../api/types.js").VariantChoice} VariantChoice */
/** @typedef {import("../table/new-game.js").Setup} Setup */

/**
 * Resolves when the sheet closes; the choices are kept either way.
 * @param {(event: Event) => void} onPlay
 * @param {AbortSignal} signal Aborts when the front page is left.
 */
export async function openSetup(onPlay, signal) {
  const setup = savedSetup();
  const { levels, variants } = await choices();
  if (signal.aborted) return;
  const opponents = levels.map(({ level, name, description }) => ({
    value: level,
    label: name,
    hint: description,
    picture: levelFace(level),
  }));
  const [rules, practice] = [h("div", { class: "stack" }), h("div")];
  /** @param {VariantChoice} variant */
  const drawRules = (variant) => {
    /** @param {number} players */
    const seat = (players) => {
      setup.players = players;
      const sides = variant.seatings.find(({ length }) => length === players);
      fill(practice, scoreForm(setup, sides ?? variant.seatings[0]));
    };
    fill(rules, playersField(setup.players, seat, variant), ruleFields(setup, variant));
    seat(setup.players);
  };
  /** @param {VariantChoice} variant */
  const onVariant = (variant) => {
    setup.players = variant.seatings[0].length;
    drawRules(variant);
  };
  drawRules(chosenVariant(setup, variants));
  const body = h(
    "div",
    { class: "stack", onchange: () => writeStored("setup", setup) },
    choice(t("The computer’s level"), opponents, setup.level, (level) =>
      Object.assign(setup, { level }),
    ),
    variantField(setup, variants, onVariant, (page) => `/learn/${page}`),
    rules,
    h("details", null, h("summary", null, t("Practise from a score")), practice),
  );
  const actions = button(context("button", "Play"), onPlay, { kind: "primary", icon: "play" });
  await openSheet({ title: t("Game options"), body, actions }).closed;
}

/**
 * The scores are for this one table, and are not kept with the options.
 * @param {Setup} setup
 * @param {number[]} sides Each seat's. The reader has the first.
 */
function scoreForm(setup, sides) {
  const others =
    Math.max(...sides) > 2 ? [t("On your left"), t("On your right")] : [t("Their score")];
  const labels = [t("Your score"), ...others];
  const inputs = labels.map(() =>
    h("input", { type: "number", inputmode: "numeric", min: 0, max: 999, placeholder: "0" }),
  );
  let dealer = 1;
  const dealers = [
    { value: 1, label: t("You deal") },
    { value: sides.length, label: t("You lead") },
  ];
  const start = asyncHandler(() =>
    playOn({ ...tableFor(setup), scores: inputs.map(({ value }) => Number(value)), dealer }),
  );
  return h(
    "form",
    { class: "stack", onsubmit: start },
    h(
      "div",
      { class: "columns" },
      labels.map((label, n) => field(label, inputs[n])),
    ),
    choice(t("The first deal"), dealers, dealer, (seat) => {
      dealer = seat;
    }),
    update(
      button(t("Play from this score"), () => {}),
      { type: "submit" },
    ),
  );
}
