// The sheet of options for a game against the computer.
import { choices } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, choice, field } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { context, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { writeStored } from "../core/storage.js";
import { playOn, savedSetup, tableFor } from "../table/new-game.js";
import { levelFace } from "../widgets/level-face.js";
import { chosenVariant, playersField, ruleFields, variantField } from "../widgets/rule-fields.js";

/** @typedef {import("../api/types.js").VariantChoice} VariantChoice */
/** @typedef {{scores: number[], dealer: number}} Start */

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
  const [rules, scores] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  /** @type {() => Start} */
  let typedStart;
  /** @param {VariantChoice} variant */
  const drawRules = (variant) => {
    /** @param {number} players */
    const seat = (players) => {
      setup.players = players;
      const sides = variant.seatings.find(({ length }) => length === players);
      typedStart = drawScoreFields(scores, sides ?? variant.seatings[0]);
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

  const practice = h("details", null, h("summary", null, t("Practise from a score")), scores);
  const onPractise = asyncHandler(() => playOn({ ...tableFor(setup), ...typedStart() }));
  const play = button(
    context("button", "Play"),
    (event) => (practice.open ? body.reportValidity() && onPractise(event) : onPlay(event)),
    { kind: "primary", icon: "play" },
  );
  practice.addEventListener("toggle", () => {
    const label = practice.open ? t("Play from this score") : context("button", "Play");
    play.querySelector("span")?.replaceChildren(label);
  });
  const body = h(
    "form",
    { class: "stack", onchange: () => writeStored("setup", setup) },
    variantField(setup, variants, onVariant, (page) => `/learn/${page}`),
    choice(t("The computer’s level"), opponents, setup.level, (level) =>
      Object.assign(setup, { level }),
    ),
    rules,
    practice,
  );
  await openSheet({ title: t("Game options"), body, actions: play }).closed;
}

/**
 * Returns a function that reads them. They are for one table, and are not kept with the options.
 * @param {HTMLElement} container
 * @param {number[]} sides Each seat's. The reader has the first.
 * @returns {() => Start}
 */
function drawScoreFields(container, sides) {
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
  fill(
    container,
    labels.map((label, n) => field(label, inputs[n])),
    choice(t("The first deal"), dealers, dealer, (seat) => {
      dealer = seat;
    }),
  );
  return () => ({ scores: inputs.map(({ value }) => Number(value)), dealer });
}
