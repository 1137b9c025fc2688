// Modal sheets: from the bottom of a phone, in the middle of anything larger.
import { button, iconButton } from "./controls.js";
import { h, uniqueId } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {Child} parts.body
 * @param {Child} [parts.actions] buttons that stay in sight under the body
 * @param {string} [parts.kind] classes for the dialog, such as "wide"
 */
export function openSheet({ title, body, actions, kind }) {
  const id = uniqueId();
  /** @type {() => void} */
  const close = () => dialog.close();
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
  dialog.addEventListener("mousedown", (event) => event.target === dialog && close());
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve();
    });
  });
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, body: content, close, closed };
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
