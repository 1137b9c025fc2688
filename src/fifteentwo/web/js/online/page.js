// /friends: opens a table for several people.
import { choices, createTable } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, field, toggle } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { playersField, ruleFields } from "../widgets/rule-fields.js";
import { nameField } from "./name-field.js";

/** @typedef {import("../api/types.js").NewTable} NewTable */
/** @typedef {import("../api/types.js").Choices["levels"]} Levels */

/** @param {HTMLElement} root */
export async function show(root) {
  const { levels, name_length: longest } = await choices();
  /** @type {NewTable} */
  const options = { seats: ["human", "human"] };
  const open = async () => {
    const table = await createTable({ ...options, name: settings.name });
    await navigate(`/t/${table}`, { replace: true });
  };
  const teach = toggle(
    t("Allow Teach me"),
    false,
    (isOn) => {
      options.teach = isOn;
    },
    t("Everyone may ask for the best move, and everyone is told so."),
  );
  const submit = button(t("Open the table"), () => {}, { icon: "link", kind: "primary large" });
  fill(
    frame(root, { title: t("Play with friends") }),
    h(
      "form",
      { class: "stack friends", onsubmit: asyncHandler(open) },
      h(
        "p",
        null,
        t("Open a table and send its link. Friends join with just a name, on any device."),
      ),
      nameField(longest),
      seatFields(options, levels),
      teach,
      h(
        "details",
        null,
        h("summary", null, t("Rules and match")),
        h("div", { class: "stack" }, ruleFields(options)),
      ),
      update(submit, { type: "submit" }),
    ),
  );
}

/**
 * How many play, and who sits in each of the other seats.
 * @param {NewTable} options Edited in place.
 * @param {Levels} levels
 */
function seatFields(options, levels) {
  const seats = h("div", { class: "stack" });
  /** @param {number} players */
  const drawSeats = (players) => {
    options.seats = Array.from({ length: players }, (_, n) => options.seats[n] ?? "human");
    const [left, right] = [t("On your left"), t("On your right")];
    const labels = [
      [t("Your opponent")],
      [left, right],
      [left, t("Opposite: your partner"), right],
    ];
    fill(
      seats,
      labels[players - 2].map((label, n) => seatField(label, options, n + 1, levels)),
    );
  };
  drawSeats(options.seats.length);
  return [playersField(options.seats.length, drawSeats), seats];
}

/**
 * @param {string} label
 * @param {NewTable} options
 * @param {number} index
 * @param {Levels} levels
 */
function seatField(label, options, index, levels) {
  const players = [
    { level: /** @type {const} */ ("human"), name: t("A friend"), description: "" },
    ...levels.map((each) => ({ ...each, name: t("Computer: {level}", { level: each.name }) })),
  ];
  const select = h(
    "select",
    null,
    players.map(({ level, name }) =>
      h("option", { value: level, selected: level === options.seats[index] }, name),
    ),
  );
  const hint = h("small", null, players[select.selectedIndex].description);
  select.addEventListener("change", () => {
    options.seats[index] = players[select.selectedIndex].level;
    hint.textContent = players[select.selectedIndex].description;
  });
  return h("div", { class: "field" }, field(label, select), hint);
}
