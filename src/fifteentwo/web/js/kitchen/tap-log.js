// Stores each tap at once, and then asks the scorekeeper what the board looks like.
import { ApiError, request } from "../api/request.js";
import { isServerless } from "../core/address.js";
import { readStored, writeStored } from "../core/storage.js";

/** @typedef {import("./types.js").CachedTally} CachedTally */
/** @typedef {import("./types.js").StoredMatch} StoredMatch */
/** @typedef {(match: StoredMatch) => unknown} Edit */

const MATCH_KEY = "kitchen";
const TALLY_KEY = "kitchen-answer";
const LATE_MS = 2000;
const RETRY_MS = 2000;
const TIMEOUT_MS = 8000;
// How long an edit is watched for being overwritten by another tab.
const CONFLICT_MS = 10_000;

/** @returns {StoredMatch | null} */
export function storedMatch() {
  const match = readStored(MATCH_KEY, /** @type {StoredMatch | null} */ (null));
  return match?.version === 1 && match.games?.length ? match : null;
}

/** @param {StoredMatch} match */
export function currentGame({ games }) {
  return games[games.length - 1];
}

/** @param {StoredMatch} match */
export function hasTaps({ games }) {
  return games.length > 1 || games[0].taps.length > 0;
}

/** @param {string[]} names */
export function storeNames(names) {
  const match = storedMatch();
  if (match?.names.length === names.length) writeStored(MATCH_KEY, { ...match, names });
}

/**
 * Replaces the stored match.
 * @param {StoredMatch} match
 * @param {CachedTally["tally"]} emptyBoard
 */
export function startMatch(match, emptyBoard) {
  // Games count from 1, so this is not taken for the tally of any of them.
  writeStored(TALLY_KEY, { game: 0, taps: [], tally: emptyBoard });
  writeStored(MATCH_KEY, { ...match, edits: storedMatch()?.edits });
}

/**
 * @param {StoredMatch} match
 * @returns {CachedTally | null}
 */
function storedTally({ setup }) {
  const cached = readStored(TALLY_KEY, /** @type {CachedTally | null} */ (null));
  if (!cached?.tally?.pegs) return null;
  // Release 1.0.0 knew only the standard game, and its replies had no layout.
  const { pegs, sides } = cached.tally;
  cached.tally.layout ??= {
    targets: pegs.map(() => setup.target),
    finisher_loses: false,
    has_captain: false,
    cards_kept: 4,
    crib_size: 4,
    highest_count: 29,
    starts: [{ dealer: 1, captain: 1, sides, scores: pegs.map(() => 0) }],
  };
  return cached;
}

/**
 * @param {StoredMatch} match
 * @param {import("../api/request.js").RequestOptions} options
 * @returns {Promise<CachedTally>}
 */
async function fetchTally(match, options) {
  const game = currentGame(match);
  const body = { ...match.setup, ...game };
  const tally = await request("/api/kitchen/board", { body, ...options });
  return { game: match.games.length, taps: game.taps, tally };
}

export class TapLog {
  /** @type {Map<number, Edit>} This tab's recent edits, by id. */
  #edits = new Map();
  #isFetching = false;
  #retryTimer = 0;
  #handlers;
  #signal;

  /**
   * @param {StoredMatch} match
   * @param {object} handlers
   * @param {() => void} handlers.onChange
   * @param {(online: boolean) => void} handlers.onOnline
   * @param {(error: ApiError) => void} handlers.onRefused
   * @param {AbortSignal} signal
   */
  constructor(match, handlers, signal) {
    this.match = match;
    this.cached = storedTally(match);
    this.#handlers = handlers;
    this.#signal = signal;
    addEventListener("online", () => this.refresh(), { signal });
    // A page that comes back from the browser's cache has missed its storage events.
    addEventListener("pageshow", () => this.#sync(), { signal });
    addEventListener("storage", ({ key }) => key?.endsWith(MATCH_KEY) && this.#sync(), { signal });
  }

  /** @param {import("../api/types.js").Tap} tap */
  tap(tap) {
    this.#edit((match) => currentGame(match).taps.push(tap));
  }

  /** @param {Omit<import("./types.js").Game, "taps">} start */
  nextGame(start) {
    this.#edit(
      (match) => currentGame(match).taps.length && match.games.push({ ...start, taps: [] }),
    );
  }

  /** Takes back the last tap, or else the start of this game. */
  undo() {
    this.#edit((match) => hasTaps(match) && (currentGame(match).taps.pop() ?? match.games.pop()));
  }

  /** Sends one request at a time, so that further taps do not put off its time-out. */
  async refresh() {
    if (this.#isFetching || this.#signal.aborted) return;
    const { onChange, onOnline, onRefused } = this.#handlers;
    const sent = structuredClone(this.match);
    const options = { signal: this.#signal, timeout: TIMEOUT_MS, background: true };
    clearTimeout(this.#retryTimer);
    // With no server, a late reply means only that Python is still starting.
    const lateTimer = setTimeout(() => isServerless || onOnline(false), LATE_MS);
    this.#isFetching = true;
    const reply = await fetchTally(sent, options).catch((error) => error);
    this.#isFetching = false;
    clearTimeout(lateTimer);
    if (this.#signal.aborted) return;

    const error = reply instanceof ApiError ? reply : null;
    const isOutage = !!error && (error.isTransient || error.status === 429);
    onOnline(isServerless || !isOutage);
    if (isOutage) {
      const delay = Math.max(RETRY_MS, 1000 * error.retryAfter);
      this.#retryTimer = setTimeout(() => this.refresh(), delay);
    } else if (JSON.stringify(sent) !== JSON.stringify(this.match)) {
      this.refresh();
      return;
    } else if (error) {
      onRefused(error);
    } else {
      this.cached = reply;
      writeStored(TALLY_KEY, reply);
    }
    onChange();
  }

  /** @param {Edit} edit */
  #edit(edit) {
    // The time, with a fraction that tells two tabs apart.
    this.#edits.set(Date.now() + Math.random(), edit);
    this.#sync();
  }

  /**
   * Applies the edits that the stored match lacks. Local storage has no lock, so another tab can
   * overwrite an edit that it has not seen yet.
   */
  #sync() {
    const match = storedMatch() ?? this.match;
    const age = (/** @type {number} */ id) => Date.now() - id;
    const applied = (match.edits ?? []).filter((id) => age(id) < 2 * CONFLICT_MS);
    for (const id of this.#edits.keys()) if (age(id) > CONFLICT_MS) this.#edits.delete(id);
    const missing = [...this.#edits].filter(([id]) => !applied.includes(id));
    for (const [, edit] of missing) edit(match);
    match.edits = [...applied, ...missing.map(([id]) => id)];
    if (missing.length) writeStored(MATCH_KEY, match);
    this.match = match;
    this.#handlers.onChange();
    this.refresh();
  }
}
