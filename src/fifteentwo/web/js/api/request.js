// The one way in which the page calls the application.

import { noticeIfLate, unreachableText } from "../core/timeouts.js";
import { profileSecret, seatToken } from "./secrets.js";
import { transport } from "./transport.js";

// Long enough for the engine to compile on a first start, or for a review that has to queue.
const DEFAULT_TIMEOUT_MS = 180_000;
const RETRY_DELAYS_MS = [300, 1000, 2500];
const LAST_RETRY_MS = 6000;

/** A refusal or an outage. Its message is a sentence in the reader's language. */
export class ApiError extends Error {
  /**
   * @param {number} status The HTTP status, or 0 if the server could not be reached.
   * @param {import("./types.js").Refusal} refusal
   * @param {number} [retryAfter] The seconds that the server asks to be left alone; 0 if unsaid.
   */
  constructor(status, { code, detail, line }, retryAfter = 0) {
    super(detail);
    this.status = status;
    this.code = code;
    this.line = line;
    this.retryAfter = retryAfter;
  }

  /** Whether it is an outage, so that the same request may succeed later. */
  get isTransient() {
    return this.status === 0 || this.status >= 500;
  }
}

const unreachable = () => ({ code: "unreachable", detail: unreachableText() });

/**
 * @typedef {object} RequestOptions
 * @property {string} [method] POST if there is a body, else GET.
 * @property {unknown} [body] A Blob is sent as it is, anything else as JSON.
 * @property {string} [table] Sends this browser's token for that table.
 * @property {string} [profile] A secret to send in place of this browser's.
 * @property {AbortSignal} [signal]
 * @property {number} [timeout] In milliseconds. However long it is, the request fails within
 *   seconds once the server answers nothing at all.
 * @property {boolean} [background] The reader is not waiting for it, so is not told that it is late.
 */

/**
 * Resolves to the reply's JSON, text or Blob, by its type. Rejects with an ApiError.
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export function request(path, options = {}) {
  const reply = requestOnce(path, options);
  return options.background ? reply : noticeIfLate(reply);
}

/**
 * As `request`, and tries again during a short outage. Only for requests that are safe to repeat.
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<any>}
 */
export function requestWithRetry(path, options = {}) {
  const reply = retry(() => requestOnce(path, options));
  return options.background ? reply : noticeIfLate(reply);
}

/** @param {() => Promise<unknown>} attempt */
async function retry(attempt) {
  const lastStart = performance.now() + LAST_RETRY_MS;
  for (const usualDelay of RETRY_DELAYS_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && error.isTransient)) throw error;
      const delay = Math.max(usualDelay, 1000 * error.retryAfter);
      if (performance.now() + delay > lastStart) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return attempt();
}

/** @type {(refused: string) => Promise<void>} */
let onLinkReplaced = async () => {};

/** @param {typeof onLinkReplaced} handler It gives this browser another secret, or rejects. */
export function whenLinkReplaced(handler) {
  onLinkReplaced = handler;
}

/**
 * @param {string} path
 * @param {RequestOptions} options
 */
async function requestOnce(path, options) {
  const secret = profileSecret();
  try {
    return await send(path, options);
  } catch (error) {
    const isReplaced = error instanceof ApiError && error.code === "link-replaced";
    if (!isReplaced || options.profile) throw error;
    await onLinkReplaced(secret);
    return send(path, options);
  }
}

/**
 * @param {string} path
 * @param {RequestOptions} options
 */
async function send(path, options) {
  const { signal, timeout = DEFAULT_TIMEOUT_MS } = options;
  signal?.throwIfAborted();
  try {
    return await readReply(
      await transport.send(path, { ...fetchOptions(options), signal }, timeout),
    );
  } catch (error) {
    throw error instanceof ApiError || signal?.aborted ? error : new ApiError(0, unreachable());
  }
}

/**
 * @param {RequestOptions} options
 * @returns {RequestInit}
 */
function fetchOptions({ body, method = body === undefined ? "GET" : "POST", table, profile }) {
  const headers = new Headers({
    "Accept-Language": document.documentElement.lang,
    "X-Profile": profile ?? profileSecret(),
  });
  const token = table && seatToken(table);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body === undefined || body instanceof Blob) return { method, headers, body };
  headers.set("Content-Type", "application/json");
  return { method, headers, body: JSON.stringify(body) };
}

/** @param {Response} reply */
async function readReply(reply) {
  if (!reply.ok) {
    const refusal = await reply.json().catch(() => null);
    const retryAfter = Number(reply.headers.get("Retry-After")) || 0;
    throw new ApiError(reply.status, refusal?.code ? refusal : unreachable(), retryAfter);
  }
  if (reply.status === 204) return null;
  const type = reply.headers.get("Content-Type") ?? "";
  if (type.startsWith("application/json")) return reply.json();
  return type.startsWith("application/zip") ? reply.blob() : reply.text();
}
