// Opening, joining and listing tables. What happens at one is in connection.js.

import { request, requestWithRetry } from "./request.js";
import { storeSeat } from "./secrets.js";

// A slower answer would not say when it was given.
const TIME_TIMEOUT_MS = 3000;

/** @param {string} table */
export function tablePath(table) {
  return `/api/tables/${encodeURIComponent(table)}`;
}

/**
 * Opens a table, keeps its seat, and resolves to the table's id.
 * @param {import("./types.js").NewTable} options
 * @returns {Promise<string>}
 */
export async function createTable(options) {
  const ticket = await request("/api/tables", { body: options });
  storeSeat(ticket);
  return ticket.table;
}

/** @returns {Promise<import("./types.js").Choices>} */
export function choices() {
  return requestWithRetry("/api/choices");
}

/** Resolves to the milliseconds by which the server's time is ahead of this device's. */
export async function serverTimeOffset() {
  const asked = Date.now();
  const { now } = await request("/api/time", { background: true, timeout: TIME_TIMEOUT_MS });
  return 1000 * now - (asked + Date.now()) / 2;
}

/**
 * The record of a finished game.
 * @param {string} table
 * @param {number} game
 * @returns {Promise<string>}
 */
export function gameRecord(table, game) {
  return requestWithRetry(`${tablePath(table)}/record?game=${game}`, { table });
}

/**
 * Resolves to the `src` of an image of this text as a QR code. The text travels in the body,
 * so a private link stays out of logs.
 * @param {string} text
 */
export async function qrCode(text) {
  return `data:image/svg+xml,${encodeURIComponent(await requestWithRetry("/api/qr", { body: { text } }))}`;
}
