// Passing messages, for the eye and for screen readers.
import { h } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Shows a sentence for long enough to read it.
 * @param {string} text
 */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  // A modal sheet covers and silences everything outside it.
  if (sheet) note.setAttribute("role", "alert");
  document.querySelector(".toast")?.remove();
  (sheet ?? document.getElementById("toasts"))?.append(note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}

/** @param {unknown} error */
export function toastError(error) {
  const isWorded = error instanceof Error && !(error instanceof TypeError);
  toast(isWorded ? error.message : t("Check your connection and try again."));
}

/**
 * Tells a screen reader, after whatever it is already saying.
 * @param {string} text
 */
export function announce(text) {
  if (!text) return;
  const announcer = document.getElementById("announcer");
  announcer?.append(h("p", null, text));
  if (announcer && announcer.children.length > 20) announcer.firstElementChild?.remove();
}
