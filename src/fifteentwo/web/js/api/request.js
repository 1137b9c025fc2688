// The one way in which the page calls the server.

import { t } from "../core/i18n.js";
import { profileSecret, seatToken } from "./secrets.js";

const RETRY_DELAYS_MS = [300, 1000, 2500];

/** A refusal or an outage. Its message is a sentence in the reader's language. */
export class ApiError extends Error {
  /**
   * @param {number} status The HTTP status, or 0 if the server could not be reached.
   * @param {import("./types.js").Refusal} refusal
   */
  constructor(status, { code, detail, line }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.line = line;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

/** @param {number} status */
function unreachable(status) {
  const detail = t("The server cannot be reached. Check your connection and try again.");
  return new ApiError(status, { code: "unreachable", detail });
}

/**
 * @typedef {object} RequestOptions
 * @property {string} [method] POST if there is a body, else GET.
 * @property {unknown} [body] A Blob is sent as it is, anything else as JSON.
 * @property {string} [table] Sends this browser's token for that table.
 * @property {AbortSignal} [signal]
 */

/**
 * Resolves to the reply, if it is a success; otherwise rejects with an ApiError.
 * @param {string} path
 * @param {RequestOptions} [options]
 */
export async function send(path, { method, body, table, signal } = {}) {
  const headers = new Headers({
    "Accept-Language": document.documentElement.lang,
    "X-Profile": profileSecret(),
  });
  const token = table && seatToken(table);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  /** @type {RequestInit} */
  const init = { method: method ?? (body === undefined ? "GET" : "POST"), headers, signal };
  if (body instanceof Blob) {
    init.body = body;
  } else if (body !== undefined) {
    init.body = JSON.stringify(body);
    headers.set("Content-Type", "application/json");
  }
  const reply = await fetch(path, init).catch((error) => {
    throw signal?.aborted ? error : unreachable(0);
  });
  if (reply.ok) return reply;
  const refusal = await reply.json().catch(() => null);
  throw refusal?.code ? new ApiError(reply.status, refusal) : unreachable(reply.status);
}

/**
 * As `send`, and reads the reply: JSON is parsed, and anything else comes as text.
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function request(path, options) {
  const reply = await send(path, options);
  if (reply.status === 204) return null;
  const isJson = reply.headers.get("Content-Type")?.startsWith("application/json");
  return (isJson ? reply.json() : reply.text()).catch((error) => {
    throw options?.signal?.aborted ? error : unreachable(0);
  });
}

/**
 * As `request`, and rides out a short outage. Only for requests that are safe to repeat.
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export async function insist(path, options) {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await request(path, options);
    } catch (error) {
      if (!(error instanceof ApiError && error.passing)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return request(path, options);
}
