// The notice that the server is late, that the connection is lost, or that it is back.
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { announce, topLayer } from "./notices.js";

// Most connections come back sooner than anyone could read that they were lost.
const GRACE_MS = 1200;
const BACK_MS = 2000;

const notice = h("p", { class: "connection-notice" });
/** @type {"lost" | "back" | null} */
let connection = null;
let lateRequests = 0;
let timer = 0;
let lateText = () => t("Waiting for the server…");

function draw() {
  const state = connection ?? (lateRequests ? "late" : null);
  if (!state) return notice.remove();
  const text = {
    late: lateText(),
    lost: navigator.onLine
      ? t("Reconnecting… Your game is safe.")
      : t("You are offline. Your game is safe."),
    back: t("Connected again"),
  }[state];
  if (!notice.isConnected || notice.dataset.state !== state) announce(text);
  notice.textContent = text;
  notice.dataset.state = state;
  (topLayer() ?? document.body).append(notice);
}

// The notice must outlast a sheet that it was shown in.
addEventListener("close", () => setTimeout(draw), { capture: true });

/** @param {typeof connection} state */
function setConnection(state) {
  clearTimeout(timer);
  connection = state;
  draw();
}

const clear = () => setConnection(null);

/**
 * @param {boolean} online
 * @param {AbortSignal} signal Takes the notice away.
 */
export function showConnection(online, signal) {
  signal.addEventListener("abort", clear);
  clearTimeout(timer);
  if (!online) {
    timer = setTimeout(() => setConnection("lost"), notice.isConnected ? 0 : GRACE_MS);
  } else if (connection) {
    setConnection("back");
    timer = setTimeout(clear, BACK_MS);
  }
}

/** @param {() => string} text What is said of anything that is late, from now on. */
export function explainLateness(text) {
  lateText = text;
  draw();
}

/** @returns {() => void} Takes the notice away. */
export function showLate() {
  lateRequests += 1;
  draw();
  return () => {
    lateRequests -= 1;
    draw();
  };
}
