// Who is playing, which game, and to what score.

import { asyncHandler } from "../core/async-handler.js";
import { button, choice, field } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { scoringField, targetField } from "../widgets/rule-fields.js";
import { defaultName } from "./board-state.js";

/** @typedef {import("../api/types.js").BoardSeating} BoardSeating */
/** @typedef {import("../api/types.js").BoardVariant} BoardVariant */
/** @typedef {import("../api/types.js").Tally} Tally */
/** @typedef {import("./types.js").StoredMatch} StoredMatch */
/** @typedef {import("./types.js").Setup} Setup */

const LONGEST_NAME = 20;

/**
 * @param {BoardVariant[]} variants The first of each list is the usual.
 * @param {StoredMatch | null} last The match before, whose choices are offered again.
 * @param {(match: StoredMatch, emptyBoard: Tally) => Promise<unknown>} onStart
 */
export function setupForm(variants, last, onStart) {
  let variant = variants.find((each) => each.variant === last?.setup.variant) ?? variants[0];
  let [seating] = variant.seatings;
  /** @type {Setup} */
  const setup = {
    players: seating.players,
    target: seating.targets[0],
    match_to: null,
    match_scoring: "skunks",
    ...last?.setup,
  };
  const first = { dealer: 1, captain: 1 };
  const most = Math.max(...variants.flatMap((each) => each.seatings.map((s) => s.players)));
  const inputs = Array.from({ length: most }, (_, n) => nameInput(n + 1, last?.names[n]));
  const names = () => inputs.slice(0, setup.players).map((input) => input.value.trim());
  const summary = h("small");
  const [players, roles] = [h("div", { class: "seatings" }), h("div", { class: "stack" })];
  const [seats, rules] = [h("div", { class: "seat-names" }), h("div", { class: "stack" })];
  const emptyBoard = () => seating.boards[seating.targets.indexOf(setup.target)];

  /** @param {keyof typeof first} role @param {string} question */
  const roleField = (role, question) => {
    const options = names().map((name, n) => ({ value: n + 1, label: name || defaultName(n + 1) }));
    if (first[role] > setup.players) first[role] = 1;
    return choice(question, options, first[role], (seat) => {
      first[role] = seat;
    });
  };
  const showRoles = () =>
    fill(
      roles,
      emptyBoard().layout.has_captain && roleField("captain", t("Who is captain first?")),
      roleField("dealer", t("Who deals first? The lowest cut does.")),
    );
  /** @param {string} key */
  const showSeats = (key) => {
    seating = variant.seatings.find((each) => keyOf(each) === key) ?? variant.seatings[0];
    Object.assign(setup, { players: seating.players, teams: seating.teams });
    if (!seating.targets.includes(setup.target)) [setup.target] = seating.targets;
    const fields = inputs.slice(0, setup.players).map(nameField);
    fill(seats, fields, seating.hint && h("small", null, seating.hint));
    showRoles();
  };
  const showVariant = () => {
    setup.variant = variant.variant;
    summary.textContent = variant.summary;
    showSeats(keyOf(setup));
    const options = variant.seatings.map((each) => ({ value: keyOf(each), label: each.name }));
    players.hidden = options.length < 2;
    fill(players, choice(t("Players"), options, keyOf(setup), showSeats));
    fill(rules, ruleFields(setup, seating, emptyBoard()));
  };
  const select = h(
    "select",
    null,
    variants.map((each) =>
      h("option", { value: each.variant, selected: each === variant }, each.name),
    ),
  );
  select.addEventListener("change", () => {
    variant = variants[select.selectedIndex];
    // The last variant's length would pass for this one's short game.
    [setup.target] = variant.seatings[0].targets;
    showVariant();
  });
  seats.addEventListener("input", showRoles);
  showVariant();

  const start = () => {
    const board = emptyBoard();
    const { dealer, captain } = first;
    const game = { dealer, ...(board.layout.has_captain && { captain }), games: null, taps: [] };
    return onStart({ version: 1, names: names(), setup, games: [game] }, board);
  };
  const submit = button(t("Set out the board"), () => {}, { icon: "pegs", kind: "primary large" });
  return h(
    "form",
    { class: "stack", onsubmit: asyncHandler(start) },
    h(
      "p",
      null,
      t("You hold the cards. This page is the board, and counts any hand that you argue about."),
    ),
    h("div", null, field(t("Kind of cribbage"), select), summary),
    players,
    seats,
    roles,
    h("details", null, h("summary", null, t("Rules and match")), rules),
    update(submit, { type: "submit" }),
  );
}

/** @param {{players: number, teams?: number | null}} seating */
function keyOf({ players, teams }) {
  return teams ? `${players}-${teams}` : `${players}`;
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

/**
 * Only the choices that this game has.
 * @param {Setup} setup Edited in place.
 * @param {BoardSeating} seating
 * @param {Tally} board
 */
function ruleFields(setup, { targets }, { layout, skunk_lines: skunkLines }) {
  if (!skunkLines.length) setup.match_scoring = "skunks";
  if (layout.has_captain) {
    setup.match_to = null;
    return h("p", null, t("The captain changes every game, so each player keeps a running score."));
  }
  const lengths = [0, 2, 3, 5, 7].map((value) => ({
    value,
    label: value ? `${value}` : t("No end"),
  }));
  const choose = (/** @type {number} */ games) => {
    setup.match_to = games || null;
  };
  return [
    targetField(/** @type {Parameters<typeof targetField>[0]} */ (setup), targets),
    choice(t("Games to win the match"), lengths, setup.match_to ?? 0, choose),
    skunkLines.length > 0 && scoringField(setup),
  ];
}
