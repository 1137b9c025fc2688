// /together: opens a table for several people who pass this device round.
import { choices } from "../api/tables.js";
import { button } from "../core/controls.js";
import { fill } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { readStored, writeStored } from "../core/storage.js";
import { tableForm } from "../online/table-form.js";

export const styles = ["guide"];

/** @param {HTMLElement} root */
export async function show(root) {
  const saved = readStored("together", /** @type {any} */ ({}));
  const isWhole = Array.isArray(saved.options?.seats) && Array.isArray(saved.names);
  const draft = isWhole ? saved : { options: { seats: ["human", "human"] }, names: [] };
  draft.options.shared = true;
  const form = tableForm(draft, await choices(), {
    about: t(
      "Pass this device round. Each hand stays hidden until its owner asks for it, and only your own moves count in your progress.",
    ),
    submit: button(t("Start the game"), () => {}, { icon: "play", kind: "primary large" }),
  });
  // The same people are likely to play again.
  for (const type of ["input", "change"]) {
    form.addEventListener(type, () => writeStored("together", draft));
  }
  fill(frame(root, { title: t("Share this device") }), form);
}
