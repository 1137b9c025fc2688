// Time-outs for all that comes from the server, and the notice that something is late.
import { isServerless } from "./address.js";
import { showLate } from "./connection-notice.js";
import { t } from "./i18n.js";

const LATE_MS = 3000;
const PROBE_MS = 4000;

/**
 * Rejects with a sentence for the reader if `work` is not done in time.
 * @template T
 * @param {Promise<T>} work
 * @param {number} ms
 * @returns {Promise<T>}
 */
export function withTimeout(work, ms) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(unreachableText())), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Tells the reader, after a few seconds, that the page is still waiting.
 * @template T
 * @param {Promise<T>} work
 */
export async function noticeIfLate(work) {
  let hide = () => {};
  const timer = setTimeout(() => {
    hide = showLate();
  }, LATE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    hide();
  }
}

/** Any reply will do. No cache or service worker answers for this address. */
export async function isServerReachable() {
  try {
    const probe = isServerless ? "service-worker.js" : "/api/choices";
    await (await fetch(probe, { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) })).text();
    return true;
  } catch {
    return false;
  }
}

export function unreachableText() {
  return isServerless
    ? t("Check your connection and try again.")
    : t("The server cannot be reached. Check your connection and try again.");
}
