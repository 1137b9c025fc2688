// A WebSocket that reconnects by itself. Unlike an event stream, it is not one of the six
// connections that a browser allows to a site, so any number of tabs can stay open.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const OPEN_TIMEOUT_MS = 10_000;
// A network that drops every packet closes nothing, so an idle socket is pinged.
const IDLE_MS = 3000;
const PING_TIMEOUT_MS = 3000;

/**
 * @typedef {object} SocketHandlers
 * @property {() => {after: number}} firstMessage Sent on each new connection.
 * @property {(message: any) => void} onMessage
 * @property {(wasLive: boolean) => void} onDrop It was lost, or could not be opened.
 */

export class LiveSocket {
  /** Whether the server has answered on the current connection. */
  isLive = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  #url;
  #handlers;
  #signal;

  /**
   * @param {string} path
   * @param {SocketHandlers} handlers
   * @param {AbortSignal} signal Closes it for good.
   */
  constructor(path, handlers, signal) {
    this.#url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.#handlers = handlers;
    this.#signal = signal;
    // A phone that slept may hold a socket that looks open and is not.
    const onVisibility = () => document.hidden || this.reopen();
    document.addEventListener("visibilitychange", onVisibility, { signal });
    addEventListener("online", () => this.reopen(), { signal });
    addEventListener("offline", () => this.#drop(), { signal });
    signal.addEventListener("abort", () => this.#disconnect());
    this.reopen();
  }

  reopen() {
    if (this.#signal.aborted) return;
    this.#disconnect();
    this.#setTimer(OPEN_TIMEOUT_MS, () => this.#drop());
    try {
      this.#socket = new WebSocket(this.#url);
    } catch {
      // Barred by the browser's own policy.
      return;
    }
    this.#socket.onopen = () => this.#send(this.#handlers.firstMessage());
    this.#socket.onclose = () => this.#drop();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
  }

  /** @param {any} message */
  #receive(message) {
    this.isLive = message.type !== "refusal";
    if (this.isLive) this.#retryMs = FIRST_RETRY_MS;
    this.#setTimer(IDLE_MS, () => {
      this.#send({ type: "ping" });
      this.#setTimer(PING_TIMEOUT_MS, () => this.#drop());
    });
    this.#handlers.onMessage(message);
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  #drop() {
    const wasLive = this.isLive;
    this.#disconnect();
    // The jitter keeps the clients of a restarted server from all returning at once.
    this.#setTimer(this.#retryMs * (0.5 + Math.random()), () => this.reopen());
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    this.#handlers.onDrop(wasLive);
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.isLive = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #setTimer(delay, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, delay);
  }
}
