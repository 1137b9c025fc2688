// The form that opens a table for several people, each on their own device or all on this one.
import { createTable } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { field, toggle } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { openGuide } from "../guide/guide.js";
import { chosenVariant, playersField, ruleFields, variantField } from "../widgets/rule-fields.js";
import { clockField } from "./clock-field.js";
import { nameField } from "./name-field.js";

/** @typedef {import("../api/types.js").Choices} Choices */
/** @typedef {import("../api/types.js").NewTable} NewTable */
/** @typedef {import("../api/types.js").VariantChoice} VariantChoice */
/**
 * @typedef {object} Draft
 * @property {NewTable & {seats: NonNullable<NewTable["seats"]>}} options
 * @property {string[]} names By seat, from 0, for the people at this device.
 */

/**
 * @param {Draft} draft Edited in place.
 * @param {Choices} offered
 * @param {{about: string, submit: HTMLElement}} words
 */
export function tableForm(draft, offered, { about, submit }) {
  const { options } = draft;
  const [seats, rules] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  /** @param {VariantChoice} variant */
  const draw = (variant) => {
    fill(seats, seatFields(draft, variant, offered));
    fill(rules, ruleFields(options, variant));
  };
  draw(chosenVariant(options, offered.variants));
  const teach = toggle(
    t("Allow Teach me"),
    !!options.teach,
    (isOn) => {
      options.teach = isOn;
    },
    t("Everyone may ask for the best move, and everyone is told so."),
  );
  return h(
    "form",
    { class: "stack friends", onsubmit: asyncHandler(() => openTable(draft)) },
    h("p", null, about),
    nameField(offered.name_length),
    variantField(options, offered.variants, draw, (page) => asyncHandler(() => openGuide(page))),
    seats,
    !options.shared && clockField(options),
    teach,
    h("details", null, h("summary", null, t("Rules and match")), rules),
    update(submit, { type: "submit" }),
  );
}

/** @param {Draft} draft */
async function openTable({ options, names }) {
  const people = options.seats.flatMap((seat, n) =>
    n && seat === "human" ? (names[n] ?? "") : [],
  );
  const others = options.shared ? { other_names: people } : {};
  const table = await createTable({ ...options, ...others, name: settings.name });
  await navigate(`/t/${table}`, { replace: true });
}

/**
 * How many play, and who sits in each of the other seats.
 * @param {Draft} draft
 * @param {VariantChoice} variant
 * @param {Choices} offered
 */
function seatFields(draft, variant, offered) {
  const { options } = draft;
  const seats = h("div", { class: "stack" });
  /** @param {number} players */
  const drawSeats = (players) => {
    const sides = variant.seatings.find(({ length }) => length === players) ?? variant.seatings[0];
    options.seats = sides.map((_, n) => options.seats[n] ?? "human");
    fill(
      seats,
      variant.has_captain && h("small", null, t("You are the first captain.")),
      sides.map((_, n) => n > 0 && seatField(seatLabel(sides, n), draft, n, offered)),
    );
  };
  drawSeats(options.seats.length);
  return [playersField(options.seats.length, drawSeats, variant), seats];
}

/**
 * @param {number[]} sides Each seat's.
 * @param {number} index
 */
function seatLabel(sides, index) {
  if (sides.length === 2) return t("Your opponent");
  if (sides[index] === sides[0]) return t("Opposite: your partner");
  return index === 1 ? t("On your left") : t("On your right");
}

/**
 * @param {string} label
 * @param {Draft} draft
 * @param {number} index
 * @param {Choices} offered
 */
function seatField(label, { options, names }, index, { levels, name_length: longest }) {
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
  const name = h("input", {
    value: names[index] ?? "",
    maxlength: longest,
    autocomplete: "off",
    placeholder: t("Their name"),
    "aria-label": `${label}: ${t("Their name")}`,
  });
  name.addEventListener("input", () => {
    names[index] = name.value;
  });
  const below = h("div");
  const choose = () => {
    const { level, description } = players[select.selectedIndex];
    options.seats[index] = level;
    fill(below, options.shared && level === "human" ? name : h("small", null, description));
  };
  select.addEventListener("change", choose);
  choose();
  return h("div", { class: "field" }, field(label, select), below);
}
