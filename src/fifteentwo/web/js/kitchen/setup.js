// Who is playing, and to what score.

import { asyncHandler } from "../core/async-handler.js";
import { button, choice, field } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { playersField, scoringField, targetField } from "../widgets/rule-fields.js";
import { defaultName } from "./board-state.js";

/** @typedef {import("./types.js").StoredMatch} StoredMatch */
/** @typedef {import("./types.js").Setup} Setup */

const LONGEST_NAME = 20;

/**
 * @param {StoredMatch | null} last The match before, whose choices are offered again.
 * @param {(match: StoredMatch) => Promise<unknown>} onStart
 */
export function setupForm(last, onStart) {
  /** @type {Setup} */
  const setup = {
    players: 2,
    target: 121,
    match_to: null,
    match_scoring: "skunks",
    ...last?.setup,
  };
  const inputs = [1, 2, 3, 4].map((seat) => nameInput(seat, last?.names[seat - 1]));
  const names = () => inputs.slice(0, setup.players).map((input) => input.value.trim());
  let dealer = 1;

  const [seats, dealers] = [h("div", { class: "seat-names" }), h("div")];
  const showDealers = () => {
    const options = names().map((name, n) => ({ value: n + 1, label: name || defaultName(n + 1) }));
    if (dealer > setup.players) dealer = 1;
    const choose = (/** @type {number} */ seat) => {
      dealer = seat;
    };
    fill(dealers, choice(t("Who deals first? The lowest cut does."), options, dealer, choose));
  };
  /** @param {number} players */
  const showSeats = (players) => {
    setup.players = players;
    const order =
      players === 4
        ? t("Go round the table clockwise. Partners sit opposite.")
        : t("Go round the table clockwise.");
    const fields = inputs.slice(0, players).map(nameField);
    fill(seats, fields, players > 2 && h("small", null, order));
    showDealers();
  };
  seats.addEventListener("input", showDealers);
  showSeats(setup.players);

  const start = () =>
    onStart({ version: 1, names: names(), setup, games: [{ dealer, games: null, taps: [] }] });
  const submit = button(t("Set out the board"), () => {}, { icon: "pegs", kind: "primary large" });
  return h(
    "form",
    { class: "stack", onsubmit: asyncHandler(start) },
    h(
      "p",
      null,
      t("You hold the cards. This page is the board, and counts any hand that you argue about."),
    ),
    playersField(setup.players, showSeats),
    seats,
    dealers,
    h(
      "details",
      null,
      h("summary", null, t("Rules and match")),
      h("div", { class: "stack" }, ruleFields(setup)),
    ),
    update(submit, { type: "submit" }),
  );
}

/**
 * @param {string[]} names
 * @param {(names: string[]) => void} onInput
 * @param {() => Promise<unknown>} onDone
 */
export function namesForm(names, onInput, onDone) {
  const inputs = names.map((name, n) => nameInput(n + 1, name));
  const oninput = () => onInput(inputs.map((input) => input.value.trim()));
  return h(
    "form",
    { class: "stack", oninput, onsubmit: asyncHandler(onDone) },
    h("div", { class: "seat-names" }, inputs.map(nameField)),
    h("button", { class: "button primary" }, t("Done")),
  );
}

/**
 * @param {number} seat
 * @param {string} [value]
 */
function nameInput(seat, value) {
  const placeholder = defaultName(seat);
  return h("input", { value, placeholder, maxlength: LONGEST_NAME, autocomplete: "off" });
}

/** @param {HTMLInputElement} input */
function nameField(input) {
  return field(input.placeholder, input);
}

/** @param {Setup} setup Edited in place. */
function ruleFields(setup) {
  const lengths = [0, 2, 3, 5, 7].map((value) => ({
    value,
    label: value ? `${value}` : t("No end"),
  }));
  const choose = (/** @type {number} */ games) => {
    setup.match_to = games || null;
  };
  const length = choice(t("Games to win the match"), lengths, setup.match_to ?? 0, choose);
  return [targetField(setup), length, scoringField(setup)];
}
