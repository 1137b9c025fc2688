// Does the server's work: answers the page's requests, one at a time, and moves for the computers.
// Nothing is told to the page until what it changed is stored.
import { Downloads } from "./downloads.js";
import { startPython } from "./python.js";
import { ConflictError, Texts } from "./texts.js";

/**
 * @typedef {object} Question
 * @property {number} id
 * @property {string} method
 * @property {string} path
 * @property {string} language
 * @property {Uint8Array} body
 */
/** @typedef {"full" | "refused" | "crashed"} Failure */
/**
 * @typedef {{type: "reply", id: number, reply: [number, string, string | Uint8Array]}
 *   | {type: "failure", id: number | null, failure: Failure}
 *   | {type: "stored", table: string | undefined, isMove: boolean}
 *   | {type: "waiting", isWaiting: boolean}
 *   | {type: "progress", progress: import("./downloads.js").Progress}} Message
 */

class StoreError extends Error {}

const site = new URL("../../..", location.href).href;
/** @type {(message: Message) => void} */
const tell = (message) => postMessage(message);

const downloads = new Downloads(site, (progress) => tell({ type: "progress", progress }));
const texts = new Texts(site);
const python = startPython(downloads, texts);
/** @type {Promise<unknown>} */
let queue = texts.refresh();
/** @type {Set<string>} The tables at which a computer is moving. */
const moving = new Set();
let waiting = 0;

/**
 * @template T
 * @param {(started: Awaited<typeof python>) => Promise<T>} work
 */
function inTurn(work) {
  const done = queue.then(() => python).then(work);
  queue = done.catch(() => {});
  return done;
}

/**
 * Other requests go on meanwhile.
 * @param {Part} part
 */
async function waitFor(part) {
  waiting += 1;
  tell({ type: "waiting", isWaiting: true });
  await downloads.arrival(part);
  waiting -= 1;
  tell({ type: "waiting", isWaiting: waiting > 0 });
}

/**
 * Calls a method of the `Device`, and commits its writes.
 * @param {string} method
 * @param {unknown[]} args
 * @returns {Promise<{result: any, isStored: boolean}>}
 */
async function callAndCommit(method, ...args) {
  for (;;) {
    const { needs, result, isStored } = await inTurn(async ({ call }) => {
      if (await texts.refresh()) call("clear_cache");
      const outcome = call(method, ...args);
      if (outcome.needs) return { ...outcome, isStored: false };
      try {
        return { ...outcome, isStored: await texts.commit() };
      } catch (error) {
        if (error instanceof ConflictError) return { ...outcome, isStored: null };
        const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
        throw new StoreError(isFull ? "full" : "refused");
      }
    });
    if (needs) await waitFor(needs).then(() => inTurn(({ install }) => install(needs)));
    else if (isStored !== null) return { result, isStored };
  }
}

/**
 * @param {number | null} id
 * @param {unknown} error
 */
function fail(id, error) {
  if (!(error instanceof StoreError)) console.error(error);
  const failure = error instanceof StoreError ? /** @type {Failure} */ (error.message) : "crashed";
  tell({ type: "failure", id, failure });
}

/** @param {string} table */
async function playComputers(table) {
  if (moving.has(table)) return;
  moving.add(table);
  try {
    while ((await inTurn(async ({ call }) => call("is_computer_due", table))).result) {
      await callAndCommit("play_computer", table);
      tell({ type: "stored", table, isMove: true });
    }
  } catch (error) {
    fail(null, error);
  } finally {
    moving.delete(table);
  }
}

/** @param {Question} question */
async function answer({ id, method, path, language, body }) {
  const table = /^\/api\/tables\/(\w+)/.exec(path)?.[1];
  try {
    const { result, isStored } = await callAndCommit("answer", method, path, language, body);
    tell({ type: "reply", id, reply: result });
    if (isStored) tell({ type: "stored", table, isMove: false });
  } catch (error) {
    return fail(id, error);
  }
  if (table) await playComputers(table);
}

addEventListener("message", ({ data }) => answer(data));
