// How requests and live updates travel: to the server, unless the serverless site replaces this.
import { isServerReachable } from "../core/timeouts.js";
import { LiveSocket } from "./live-socket.js";

const PROBE_EVERY_MS = 3000;

/**
 * @typedef {object} Live
 * @property {boolean} isLive
 * @property {() => void} reopen Starts again, with a new first message.
 */
/**
 * @typedef {object} Transport
 * @property {(path: string, init: RequestInit, timeout: number) => Promise<Response>} send
 *   Resolves once the whole reply has come.
 * @property {(...args: ConstructorParameters<typeof LiveSocket>) => Live} openLive
 * @property {() => void} saveForOffline Keeps the page's files, so that it opens with no network.
 */

/** @type {Transport} */
export const transport = {
  async send(path, init, timeout) {
    const pending = new AbortController();
    const abort = () => pending.abort();
    init.signal?.addEventListener("abort", abort);
    const timers = [
      setTimeout(abort, timeout),
      // Tells slow work from a connection that drops every packet.
      setInterval(async () => (await isServerReachable()) || abort(), PROBE_EVERY_MS),
    ];
    try {
      const reply = await fetch(path, { ...init, signal: pending.signal });
      await reply.clone().arrayBuffer();
      return reply;
    } finally {
      timers.forEach(clearTimeout);
      init.signal?.removeEventListener("abort", abort);
    }
  },
  openLive: (...args) => new LiveSocket(...args),
  saveForOffline() {
    navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  },
};
