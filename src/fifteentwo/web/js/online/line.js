// Says when the line to the server is lost, and when it is back.
import { h, loadStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";

// Most drops mend themselves sooner than anyone could read about them.
const PATIENCE_MS = 1200;
const BACK_MS = 2000;

// Fetched now, while there is still a network to fetch it from.
loadStyles("online-line").catch(() => {});

const notice = h("p", { class: "line-notice" });
let timer = 0;

function clear() {
  clearTimeout(timer);
  notice.remove();
}

/**
 * @param {string} text
 * @param {"lost" | "back"} state
 */
function tell(text, state) {
  notice.textContent = text;
  notice.dataset.state = state;
  document.body.append(notice);
  announce(text);
}

function tellLost() {
  const text = navigator.onLine
    ? t("Reconnecting… Your game is safe.")
    : t("You are offline. Your game is safe.");
  tell(text, "lost");
}

/**
 * @param {boolean} online
 * @param {AbortSignal} signal Takes the notice away.
 */
export function showLine(online, signal) {
  signal.addEventListener("abort", clear);
  clearTimeout(timer);
  if (!online) {
    timer = setTimeout(tellLost, notice.isConnected ? 0 : PATIENCE_MS);
  } else if (notice.isConnected) {
    tell(t("Connected again"), "back");
    timer = setTimeout(clear, BACK_MS);
  }
}
