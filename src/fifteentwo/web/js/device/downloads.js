// Fetches every piece that is not saved, in the order of need, and never gives up.
import { Pieces, ReplacedError } from "./pieces.js";

const AT_ONCE = 3;
const RETRY_MS = 3000;

/**
 * @typedef {object} Progress
 * @property {number} done Compressed bytes, as is `total`.
 * @property {number} total
 * @property {"downloading" | "interrupted" | "replaced" | "saved" | "unsaved"} state
 */

export class Downloads {
  /** @type {Map<string, Promise<Blob | null>>} By name, each piece that had to be fetched. */
  #fetched = new Map();
  /** @type {Promise<unknown>[]} The last piece in each of the queues. */
  #queues = Array(AT_ONCE).fill(Promise.resolve());
  /** @type {Progress} */
  #progress = { done: 0, total: 0, state: "saved" };
  #isAllSaved = true;
  /** @type {Worker | null} */
  #xz = null;
  #pieces;
  #onProgress;
  #started;

  /**
   * @param {string} site
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(site, onProgress) {
    this.#pieces = new Pieces(site);
    this.#onProgress = onProgress;
    this.#started = this.#pieces.missing().then((missing) => {
      for (const piece of missing) this.#enqueue(piece);
      this.#report();
    });
  }

  /**
   * Resolves once the part can be read without the network.
   * @param {Part} part
   */
  async arrival(part) {
    await this.#started;
    await Promise.all(PARTS[part].map(({ name }) => this.#fetched.get(name)));
  }

  /** @param {Part} part */
  async read(part) {
    await this.#started;
    return new Blob(await Promise.all(PARTS[part].map((piece) => this.#contents(piece))));
  }

  /**
   * @param {Piece} piece
   * @returns {Promise<Blob>}
   */
  async #contents(piece) {
    const unsaved = await this.#fetched.get(piece.name);
    const contents = unsaved ?? (await (await this.#pieces.saved(piece))?.blob().catch(() => null));
    if (contents) return contents;
    // The browser has thrown it away since.
    this.#enqueue(piece);
    return this.#contents(piece);
  }

  /** @param {Piece} piece */
  #enqueue(piece) {
    const fetching = this.#queues[0].then(() => this.#fetch(piece));
    this.#queues = [...this.#queues.slice(1), fetching];
    this.#fetched.set(piece.name, fetching);
    this.#progress.total += piece.bytes;
  }

  /** @param {Piece} piece */
  async #fetch(piece) {
    for (;;) {
      try {
        const unsaved = await this.#pieces.download(piece, (packed) => this.#decompress(packed));
        this.#isAllSaved &&= !unsaved;
        this.#progress.done += piece.bytes;
        this.#report();
        return unsaved;
      } catch (error) {
        this.#report(error instanceof ReplacedError ? "replaced" : "interrupted");
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /**
   * @param {Blob} packed
   * @returns {Promise<Blob>}
   */
  #decompress(packed) {
    this.#xz ??= new Worker("xz-worker.js", { type: "module" });
    const { port1, port2 } = new MessageChannel();
    this.#xz.postMessage(packed, [port2]);
    const failed = new Promise((resolve) => this.#xz?.addEventListener("error", resolve));
    return new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => (data ? resolve(data) : reject());
      failed.then(() => reject(this.#stopXz()));
    });
  }

  #stopXz() {
    this.#xz?.terminate();
    this.#xz = null;
  }

  /** @param {Progress["state"]} [trouble] */
  #report(trouble) {
    const { done, total } = this.#progress;
    if (done === total) this.#stopXz();
    const finished = this.#isAllSaved ? "saved" : "unsaved";
    this.#onProgress({ done, total, state: trouble ?? (done < total ? "downloading" : finished) });
  }
}
