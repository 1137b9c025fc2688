// A WebSocket that comes back by itself. Unlike an event stream, it is not one of the six
// connections that a browser allows to a site, so any number of tabs can stay open.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
// The server speaks at least every 20 seconds, so a longer silence is a dead line.
const SILENCE_MS = 50000;

/**
 * @typedef {object} LiveHandlers
 * @property {() => object} greeting The first message of each new connection.
 * @property {(message: any) => void} onMessage
 * @property {() => void} onDrop The line was lost, or could not be opened.
 */

export class LiveSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;
  #listening = new AbortController();
  #url;
  #handlers;

  /**
   * @param {string} path
   * @param {LiveHandlers} handlers
   */
  constructor(path, handlers) {
    this.#url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.#handlers = handlers;
    const { signal } = this.#listening;
    // A phone that slept may hold a socket that looks open and is not.
    const wake = () => document.hidden || this.reopen();
    document.addEventListener("visibilitychange", wake, { signal });
    window.addEventListener("online", () => this.reopen(), { signal });
    window.addEventListener("offline", () => this.#drop(), { signal });
    this.reopen();
  }

  reopen() {
    if (this.#listening.signal.aborted) return;
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    socket.onopen = () => socket.send(JSON.stringify(this.#handlers.greeting()));
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type !== "refusal") this.#retry = FIRST_RETRY_MS;
      this.#after(SILENCE_MS, () => this.#drop());
      this.#handlers.onMessage(message);
    };
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#drop());
  }

  close() {
    this.#listening.abort();
    this.#hangUp();
  }

  #drop() {
    this.#hangUp();
    // The jitter spreads out the crowd that returns to a restarted server.
    this.#after(this.#retry * (0.5 + Math.random()), () => this.reopen());
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MS);
    this.#handlers.onDrop();
  }

  #hangUp() {
    window.clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} delay
   * @param {() => void} then
   */
  #after(delay, then) {
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(then, delay);
  }
}
