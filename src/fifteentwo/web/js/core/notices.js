// Short-lived messages, on the screen and for screen readers.
import { h } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Shows a sentence for long enough to read it.
 * @param {string} text
 */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  const sheet = topLayer();
  if (sheet) note.setAttribute("role", "alert");
  document.querySelector(".toast")?.remove();
  (sheet ?? document.getElementById("toasts"))?.append(note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}

/** The topmost open sheet, if any. It covers and silences everything outside it. */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/** @param {unknown} error */
export function toastError(error) {
  toast(errorText(error));
}

/** @param {unknown} error */
export function errorText(error) {
  // Only errors of the browser's own making lack a sentence in the reader's language.
  const builtIn = ["TypeError", "ReferenceError", "SyntaxError"];
  if (error instanceof Error && !builtIn.includes(error.name)) return error.message;
  console.error(error);
  return t("Check your connection and try again.");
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
