// Buttons and form controls, named for screen readers.
import { h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./icons.js").IconName} IconName */
/** @typedef {{icon?: IconName, kind?: string}} ButtonStyle `kind`: primary, quiet, danger, large, small, wide */

/** For a field of cards, which a phone's keyboard must not autocorrect. */
export const AS_TYPED = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };

/**
 * A button, or a link that looks like one when `action` is an address.
 * @param {string} label
 * @param {string | ((event: MouseEvent) => unknown) | null} action Null disables it.
 * @param {ButtonStyle} [style]
 * @returns {HTMLElement}
 */
export function button(label, action, { icon: name, kind } = {}) {
  const content = [name && icon(name), h("span", null, label)];
  return typeof action === "string"
    ? h("a", { class: ["button", kind], href: action }, content)
    : h(
        "button",
        { class: ["button", kind], type: "button", onclick: action, disabled: !action },
        content,
      );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {string | ((event: MouseEvent) => unknown)} action
 * @returns {HTMLElement}
 */
export function iconButton(name, label, action) {
  const props = { class: "icon-button", "aria-label": label, title: label };
  return typeof action === "string"
    ? h("a", { ...props, href: action }, icon(name))
    : h("button", { ...props, type: "button", onclick: action }, icon(name));
}

/**
 * One choice among a few: side by side, or stacked when the options have hints.
 * @template {string | number} Value
 * @param {string} legend
 * @param {{value: Value, label: string, hint?: string, picture?: Element}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} onChange
 */
export function choice(legend, options, chosen, onChange) {
  const name = uniqueId();
  const labels = options.map(({ value, label, hint, picture }) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name,
        value,
        checked: value === chosen,
        onchange: () => onChange(value),
      }),
      h("span", null, label),
      hint && h("small", null, hint),
      picture,
    ),
  );
  const layout = options.some(({ hint }) => hint) ? "options" : "segments";
  return h(
    "fieldset",
    { class: "field" },
    h("legend", null, legend),
    h("div", { class: layout }, labels),
  );
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} onChange
 * @param {string} [hint]
 */
export function toggle(label, isOn, onChange, hint) {
  const input = h("input", { type: "checkbox", role: "switch", checked: isOn });
  input.addEventListener("change", () => onChange(input.checked));
  return h(
    "label",
    { class: "toggle" },
    h("span", null, label, hint && h("small", null, hint)),
    input,
  );
}

/**
 * A labelled input, select or textarea.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  return h(
    "label",
    { class: "field" },
    h("span", null, label),
    control,
    hint && h("small", null, hint),
  );
}

/**
 * A line of a menu.
 * @param {IconName} name
 * @param {string} label
 * @param {string | ((event: MouseEvent) => unknown)} action
 * @returns {HTMLElement}
 */
export function menuItem(name, label, action) {
  const item = button(label, action, { icon: name });
  item.className = "menu-item";
  return item;
}
