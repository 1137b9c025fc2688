// Messages to the worker in place of HTTP, carrying the same JSON.
import { fileUrl } from "../core/address.js";
import { t } from "../core/i18n.js";
import { toast } from "../core/notices.js";
import { showStatus } from "./status.js";

/** @typedef {import("./worker.js").Failure} Failure */

const RETRY_MS = 5000;

/** @type {Map<number, (reply: Response) => void>} */
const pending = new Map();
/** @type {Set<LiveTable>} */
const liveTables = new Set();
const otherTabs = new BroadcastChannel(`fifteentwo ${location.pathname}`);
/** @type {Worker | null} */
let worker = null;
let lastId = 0;
let hasAskedToKeep = false;

otherTabs.onmessage = ({ data }) => updateTables(data);

export function startWorker() {
  if (worker) return worker;
  worker = new Worker(fileUrl("js/worker.js"), { type: "module" });
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = () => fail(null, "crashed");
  return worker;
}

/** @param {import("./worker.js").Message} message */
function receive(message) {
  if (message.type === "reply") {
    const [status, type, content] = message.reply;
    const body = status === 204 ? null : content;
    settle(message.id, new Response(body, { status, headers: { "Content-Type": type } }));
  } else if (message.type === "stored") {
    if (message.isMove) updateTables(message.table);
    otherTabs.postMessage(message.table);
    // Firefox asks the reader, so not before there is something to keep.
    if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
    hasAskedToKeep = true;
  } else if (message.type === "failure") fail(message.id, message.failure);
  else if (message.type === "waiting") showStatus({ isWaiting: message.isWaiting });
  else showStatus({ progress: message.progress });
}

/**
 * @param {number} id
 * @param {Response} reply
 */
function settle(id, reply) {
  pending.get(id)?.(reply);
  pending.delete(id);
}

/**
 * @param {number | null} id Null for a computer's move, or for the worker as a whole.
 * @param {Failure} failure
 */
function fail(id, failure) {
  const detail = {
    full: t(
      "This device has no room to save that. Free some space, and try again. What was saved before is safe.",
    ),
    refused: t(
      "This browser does not let the game save anything. Allow it to store data, or leave private browsing.",
    ),
    crashed: t(
      "The game could not run. Try again, or update this browser. What was saved is safe.",
    ),
  }[failure];
  const refusal = () => new Response(JSON.stringify({ code: failure, detail }), { status: 409 });
  if (failure === "crashed") {
    worker?.terminate();
    worker = null;
    for (const waiting of pending.keys()) settle(waiting, refusal());
  } else if (id !== null) settle(id, refusal());
  if (id !== null || !liveTables.size) return;
  toast(detail);
  // Reading a table has the computer try again.
  setTimeout(updateTables, RETRY_MS);
}

/** @param {string} [table] All of them, if none is named. */
function updateTables(table = "") {
  for (const live of liveTables) if (live.path.endsWith(table)) live.reopen();
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 * @returns {Promise<Response>}
 */
async function send(path, { method = "GET", body, signal } = {}) {
  const id = ++lastId;
  const language = document.documentElement.lang;
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    pending.set(id, resolve);
    signal?.addEventListener("abort", () => reject(signal.reason));
    startWorker().postMessage({ id, method, path, language, body: bytes });
  });
}

/** What a WebSocket is to a server's table: it asks for the view whenever the table has changed. */
class LiveTable {
  isLive = true;
  #handlers;

  /**
   * @param {string} path
   * @param {import("../api/live-socket.js").SocketHandlers} handlers
   * @param {AbortSignal} signal
   */
  constructor(path, handlers, signal) {
    this.path = path.replace(/\/live$/, "");
    this.#handlers = handlers;
    liveTables.add(this);
    signal.addEventListener("abort", () => liveTables.delete(this));
    // A tab that was frozen has missed the other tabs' messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.reopen(), {
      signal,
    });
    this.reopen();
  }

  async reopen() {
    const { firstMessage, onMessage } = this.#handlers;
    const reply = await send(`${this.path}?after=${firstMessage().after}`);
    const body = await reply.json();
    onMessage(
      reply.ok ? { type: "view", view: body } : { type: "refusal", status: reply.status, ...body },
    );
  }
}

/** @type {import("../api/transport.js").Transport} */
export const workerTransport = {
  send,
  openLive: (...args) => new LiveTable(...args),
  saveForOffline() {},
};
