import { h } from "./dom.js";
import { t } from "./i18n.js";

const UNNOTICED_MS = 400;

/**
 * Says that a reply is on its way if it is slow, as when the engine compiles on a first start.
 * @template T
 * @param {HTMLElement} place
 * @param {Promise<T>} coming
 */
export async function showWhileWaiting(place, coming) {
  const note = h("p", { class: "centred", role: "status" }, t("One moment…"));
  const timer = setTimeout(() => place.append(note), UNNOTICED_MS);
  try {
    return await coming;
  } finally {
    clearTimeout(timer);
    note.remove();
  }
}

export const waitIn = showWhileWaiting;
