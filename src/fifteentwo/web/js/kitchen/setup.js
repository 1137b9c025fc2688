// Who is playing, and to what score.

import { attempt } from "../core/attempt.js";
import { button, choice, field } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { playersField, scoringField, targetField } from "../home/options.js";
import { unnamed } from "./standing.js";

/** @typedef {import("./types.js").Notes} Notes */
/** @typedef {import("./types.js").Setup} Setup */

const LONGEST_NAME = 20;

/**
 * @param {Notes | null} last The match before, whose choices are offered again.
 * @param {(notes: Notes) => Promise<unknown>} onStart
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
  const inputs = [1, 2, 3, 4].map((seat) =>
    h("input", {
      value: last?.names[seat - 1],
      placeholder: unnamed(seat),
      maxlength: LONGEST_NAME,
      autocomplete: "off",
    }),
  );
  const names = () => inputs.slice(0, setup.players).map((input) => input.value.trim());
  let dealer = 1;

  const [seats, dealers] = [h("div", { class: "seat-names" }), h("div")];
  const offerDealers = () => {
    const options = names().map((name, n) => ({ value: n + 1, label: name || unnamed(n + 1) }));
    if (dealer > setup.players) dealer = 1;
    const choose = (/** @type {number} */ seat) => {
      dealer = seat;
    };
    fill(dealers, choice(t("Who deals first? The lowest cut does."), options, dealer, choose));
  };
  /** @param {number} players */
  const lay = (players) => {
    setup.players = players;
    const order =
      players === 4
        ? t("Go round the table clockwise. Partners sit opposite.")
        : t("Go round the table clockwise.");
    const fields = inputs.slice(0, players).map((input, n) => field(unnamed(n + 1), input));
    fill(seats, fields, players > 2 && h("small", null, order));
    offerDealers();
  };
  seats.addEventListener("input", offerDealers);
  lay(setup.players);

  const start = () =>
    onStart({ version: 1, names: names(), setup, games: [{ dealer, games: null, taps: [] }] });
  const submit = button(t("Set out the board"), () => {}, { icon: "pegs", kind: "primary large" });
  return h(
    "form",
    { class: "stack", onsubmit: attempt(start) },
    h(
      "p",
      null,
      t("You hold the cards. This page is the board, and counts any hand that you argue about."),
    ),
    playersField(setup.players, lay),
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

/** @param {Setup} setup Edited in place. */
function ruleFields(setup) {
  const lengths = [0, 2, 3, 5, 7].map((value) => ({
    value,
    label: value ? `${value}` : t("No end"),
  }));
  const choose = (/** @type {number} */ length) => {
    setup.match_to = length || null;
  };
  const match = choice(t("Games to win the match"), lengths, setup.match_to ?? 0, choose);
  return [targetField(setup), match, scoringField(setup)];
}
