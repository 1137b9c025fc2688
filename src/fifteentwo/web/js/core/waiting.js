import { h } from "./dom.js";
import { t } from "./i18n.js";

const DELAY_MS = 400;

/**
 * Says that a reply is on its way if it is slow, as when the engine compiles on a first start.
 * @template T
 * @param {HTMLElement} place
 * @param {Promise<T>} reply
 */
export async function showWhileWaiting(place, reply) {
  const note = h("p", { class: "centred", role: "status" }, t("One moment…"));
  const timer = setTimeout(() => place.append(note), DELAY_MS);
  try {
    return await reply;
  } finally {
    clearTimeout(timer);
    note.remove();
  }
}
