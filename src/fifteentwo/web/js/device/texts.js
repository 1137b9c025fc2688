// The texts of device/store.py, in IndexedDB. Python reads and writes a copy in memory, and the
// writes of one request are then committed together, unless another tab has committed first.

const TEXTS = "texts";
// The key under which the number of commits is kept.
const REVISION = "revision";

export class ConflictError extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Texts {
  /** @type {Map<string, string>} */
  #texts = new Map();
  /** @type {Set<string>} */
  #changed = new Set();
  /** @type {number | null} Null while the copy is not what is stored. */
  #revision = null;
  /** @type {IDBDatabase | null} */
  #database = null;
  #name;

  /** @param {string} site */
  constructor(site) {
    this.#name = `fifteentwo ${new URL(site).pathname}`;
  }

  /** @param {string} key */
  read(key) {
    return this.#texts.get(key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.#texts.set(key, text);
    this.#changed.add(key);
  }

  /** @param {string} key */
  remove(key) {
    if (this.#texts.delete(key)) this.#changed.add(key);
  }

  /** @param {string} prefix */
  keys_under(prefix) {
    return [...this.#texts.keys()].filter((key) => key.startsWith(prefix));
  }

  /** Brings the copy up to date, undoing writes that were not committed. True if it was not. */
  async refresh() {
    if (this.#changed.size) this.#revision = null;
    this.#changed.clear();
    try {
      const store = (await this.#transaction("readonly")).objectStore(TEXTS);
      const revision = (await resultOf(store.get(REVISION))) ?? 0;
      if (revision === this.#revision) return false;
      const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
      this.#texts = new Map(keys.map((key, n) => [key, texts[n]]));
      this.#revision = revision;
    } catch {
      // What needs nothing stored still works, and a commit will say why it cannot.
      this.#texts.clear();
      this.#revision = null;
    }
    return true;
  }

  /** Resolves once the writes are on the disk, to whether there were any. */
  async commit() {
    if (!this.#changed.size) return false;
    const transaction = await this.#transaction("readwrite");
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
    const store = transaction.objectStore(TEXTS);
    const writing = resultOf(store.get(REVISION)).then((stored = 0) => {
      if (this.#revision === null) throw new Error("unread");
      if (stored !== this.#revision) throw new ConflictError();
      try {
        for (const key of this.#changed) {
          if (this.#texts.has(key)) store.put(this.#texts.get(key), key);
          else store.delete(key);
        }
        store.put(stored + 1, REVISION);
      } catch (error) {
        transaction.abort();
        throw error;
      }
      return stored + 1;
    });
    [this.#revision] = await Promise.all([writing, ended]);
    this.#changed.clear();
    return true;
  }

  /** @param {IDBTransactionMode} mode */
  async #transaction(mode) {
    const begin = () => this.#database?.transaction(TEXTS, mode, { durability: "strict" });
    try {
      const transaction = begin();
      if (transaction) return transaction;
    } catch {
      // The browser closed the connection, as Safari does to a page in the background.
    }
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TEXTS);
    const database = await resultOf(opening);
    database.onversionchange = () => database.close();
    this.#database = database;
    return /** @type {IDBTransaction} */ (begin());
  }
}
