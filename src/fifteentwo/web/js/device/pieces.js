// Python and the engine come in small pieces, so that a broken download loses little, and an
// upgrade fetches only what has changed. A piece is checked, and then saved uncompressed.

const TIMEOUT_MS = 180_000;

/** The host no longer has the piece, so it serves another release. */
export class ReplacedError extends Error {}

/** One site's saved pieces. Sites under other paths of the same host have their own. */
export class Pieces {
  #site;
  #cache;

  /** @param {string} site The address of the front page. */
  constructor(site) {
    this.#site = site;
    // There are no caches over plain HTTP, nor in some private windows.
    this.#cache = (async () => caches.open(`${site} pieces`))().catch(() => null);
  }

  /** @param {Piece} piece */
  async saved(piece) {
    return (await this.#cache)?.match(this.#url(piece)).catch(() => undefined);
  }

  /** @returns {Promise<Piece[]>} Those of this release that are not saved. */
  async missing() {
    const saved = new Set((await this.#savedRequests()).map(({ url }) => url));
    const all = Object.values(PARTS).flat();
    const byName = new Map(all.map((piece) => [piece.name, piece]));
    return [...byName.values()].filter((piece) => !saved.has(this.#url(piece)));
  }

  /**
   * @param {Piece} piece
   * @param {(packed: Blob) => Promise<Blob>} decompress
   * @returns {Promise<Blob | null>} Its contents, only if they could not be saved.
   */
  async download(piece, decompress) {
    const url = this.#url(piece);
    const options = {
      cache: /** @type {const} */ ("no-store"),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    const reply = await fetch(url, { ...options, integrity: piece.integrity }).catch(
      async (error) => {
        const { status } = await fetch(url, { ...options, method: "HEAD" });
        throw status === 404 ? new ReplacedError(url) : error;
      },
    );
    const contents = await decompress(await reply.blob());
    const saving = (await this.#cache)?.put(url, new Response(contents));
    return (saving ?? Promise.reject()).then(
      () => null,
      () => contents,
    );
  }

  async deleteOtherReleases() {
    const own = new Set(Object.values(PARTS).flatMap((part) => part.map(this.#url, this)));
    for (const request of await this.#savedRequests()) {
      if (!own.has(request.url)) await (await this.#cache)?.delete(request);
    }
  }

  async #savedRequests() {
    return (await (await this.#cache)?.keys().catch(() => null)) ?? [];
  }

  /** @param {Piece} piece */
  #url(piece) {
    return new URL(`pieces/${piece.name}`, this.#site).href;
  }
}
