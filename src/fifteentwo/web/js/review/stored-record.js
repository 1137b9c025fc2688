// The text in the record box, and the record last sent for review. Both last as long as the tab.
import { request } from "../api/request.js";

export const PASTED = "pasted";

export const typedRecord = sessionText("fifteentwo.record");
export const reviewedRecord = sessionText("fifteentwo.reviewed-record");

/** @type {{key: string, review: import("../api/types.js").Review} | null} */
let cached = null;

/**
 * The form calls this first, to show any refusal beside the box. The page then gets the cached reply.
 * @param {string} text
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 */
export async function fetchReview(text, query, signal) {
  const key = `${query} ${text}`;
  if (cached?.key !== key) {
    const body = new Blob([text], { type: "text/plain" });
    cached = { key, review: await request(`/api/review?${query}`, { body, signal }) };
  }
  return cached.review;
}

/** @param {string} key */
function sessionText(key) {
  let value = "";
  try {
    value = sessionStorage.getItem(key) ?? "";
  } catch {
    // Storage may be switched off, and then the text lasts until the page is loaded again.
  }
  return {
    get: () => value,
    /** @param {string} text */
    set(text) {
      value = text;
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // As above; or the text is far larger than any record.
      }
    },
  };
}
