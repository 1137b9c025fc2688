// The record in the box. It is kept for this tab, so that a reload or a refusal loses nothing.
import { request } from "../api/request.js";

export const PASTED = "pasted";

const KEY = "fifteentwo.record";

let text = "";
try {
  text = sessionStorage.getItem(KEY) ?? "";
} catch {
  // Storage may be switched off, and then the record lasts until the page is loaded again.
}

/** @type {{key: string, review: import("./types.js").Review} | null} */
let last = null;

export const pasted = {
  get text() {
    return text;
  },

  set text(typed) {
    text = typed;
    try {
      sessionStorage.setItem(KEY, typed);
    } catch {
      // As above; or the text is far past the size of any record.
    }
  },

  /**
   * The form asks first, to show any refusal beside the box; the page then asks again for free.
   * @param {URLSearchParams} query
   * @param {AbortSignal} signal
   */
  async review(query, signal) {
    const key = `${query} ${text}`;
    if (last?.key !== key) {
      const body = new Blob([text], { type: "text/plain" });
      last = { key, review: await request(`/api/review?${query}`, { body, signal }) };
    }
    return last.review;
  },
};
