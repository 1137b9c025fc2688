// Modal sheets: from the bottom of a phone, in the middle of anything larger.
import { button, iconButton } from "./controls.js";
import { h, uniqueId } from "./dom.js";
import { ignoreSecondTap, isIgnoringTaps } from "./double-tap.js";
import { closeOnBack } from "./history.js";
import { t } from "./i18n.js";

/** @typedef {import("./dom.js").Child} Child */
/**
 * @typedef {object} Sheet
 * @property {HTMLDialogElement} dialog
 * @property {HTMLElement} body
 * @property {() => void} close
 * @property {Promise<void>} closed
 */

/** @type {Map<string, Sheet>} The latest sheet with each title. */
const sheets = new Map();

/**
 * Back closes it. If a sheet with this title is open, as after a double tap, that one is returned.
 * @param {object} parts
 * @param {string} parts.title
 * @param {Child} parts.body
 * @param {Child} [parts.actions] buttons that stay in sight under the body
 * @param {string} [parts.kind] classes for the dialog, such as "wide"
 * @returns {Sheet}
 */
export function openSheet({ title, body, actions, kind }) {
  const existing = sheets.get(title);
  if (existing?.dialog.open) return existing;
  const id = uniqueId();
  const close = () => {
    if (dialog.open) ignoreSecondTap();
    dialog.close();
    release();
  };
  const release = closeOnBack(close);
  const content = h("div", { class: "sheet-body stack", tabindex: 0, autofocus: true }, body);
  const dialog = h(
    "dialog",
    { class: ["sheet", kind], "aria-labelledby": id },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", { id }, title),
      iconButton("close", t("Close"), close),
    ),
    content,
    actions && h("div", { class: "sheet-actions" }, actions),
  );
  dialog.addEventListener("mousedown", (event) => {
    if (event.target === dialog && !isIgnoringTaps()) close();
  });
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      release();
      dialog.remove();
      resolve();
    });
  });
  document.body.append(dialog);
  dialog.showModal();
  ignoreSecondTap();
  const sheet = { dialog, body: content, close, closed };
  sheets.set(title, sheet);
  return sheet;
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, confirm: string}} question
 */
export async function confirmSheet({ title, text, confirm }) {
  let isConfirmed = false;
  const agree = () => {
    isConfirmed = true;
    sheet.close();
  };
  const sheet = openSheet({
    title,
    body: h("p", null, text),
    actions: [button(t("Cancel"), () => sheet.close()), button(confirm, agree, { kind: "danger" })],
  });
  await sheet.closed;
  return isConfirmed;
}
