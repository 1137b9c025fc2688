import { field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { changeSettings, settings } from "../core/settings.js";

/**
 * Asks for the player's name, and keeps it in the settings as it is typed.
 * @param {number} longest
 */
export function nameField(longest) {
  const input = h("input", {
    value: settings.name,
    required: true,
    maxlength: longest,
    autocomplete: "given-name",
    enterkeyhint: "go",
  });
  input.addEventListener("input", () => changeSettings({ name: input.value.trim() }));
  return field(t("Your name"), input);
}
