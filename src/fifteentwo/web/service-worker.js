// Lets the page open without a network. The server is asked first; the saved copy is all
// of one release, and is thrown away as soon as the server is seen to run another.

const LISTING = "/api/kitchen/files";
const NOT_THE_PAGE = /^\/(api\/|healthz|openapi\.json)/;
const TIMEOUT_MS = 3000;
const SAVE_MS = 120_000;

// Until the page is next opened, so that each of its files does not wait for its own time-out.
let isServerAway = false;

/**
 * The DOM's types lack the worker's own.
 * @typedef {Event & {waitUntil: (work: Promise<unknown>) => void}} WorkerEvent
 * @typedef {WorkerEvent & {request: Request, respondWith: (r: Promise<Response>) => void}} Fetching
 * @typedef {{version: string, paths: string[]}} Listing
 */
const worker = /** @type {any} */ (self);

worker.addEventListener("install", (/** @type {WorkerEvent} */ event) => {
  event.waitUntil(deleteOtherReleases().then(save).then(worker.skipWaiting.bind(worker)));
});

worker.addEventListener("activate", (/** @type {WorkerEvent} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {Fetching} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin) return;
  if (!NOT_THE_PAGE.test(pathname)) event.respondWith(answer(event));
});

/** @param {Fetching} event */
async function answer(event) {
  const { request } = event;
  const isOpening = request.mode === "navigate";
  if (isOpening) isServerAway = false;
  const saved = await caches.match(isOpening ? "/" : request);
  if (saved && isServerAway) return saved;
  // With no copy to fall back on, a slow reply is better than none.
  const reply = await fetchWithin(request, saved ? TIMEOUT_MS : null);
  // A proxy answers 5xx for a server that is down.
  if (reply.type === "error" || reply.status >= 500) {
    isServerAway = true;
    return saved ?? reply;
  }
  // Awaited, so that a new page can never be given a file of the old release.
  if (isOpening) event.waitUntil(save(await deleteOtherReleases()));
  return reply;
}

/**
 * A network error or a time-out gives a Response of type "error".
 * @param {Request} request
 * @param {number | null} ms For the reply to begin.
 */
async function fetchWithin(request, ms) {
  const pending = new AbortController();
  const timer = ms === null ? 0 : setTimeout(() => pending.abort(), ms);
  const reply = await fetch(request, { signal: pending.signal }).catch(() => Response.error());
  clearTimeout(timer);
  return reply;
}

/** @returns {Promise<Listing | null>} Null, with nothing deleted, if the server gave no listing. */
async function deleteOtherReleases() {
  const listing = await fetch(LISTING, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((reply) => reply.json())
    .catch(() => null);
  if (!listing?.version) return null;
  for (const name of await caches.keys()) {
    if (name !== listing.version) await caches.delete(name);
  }
  return listing;
}

/** @param {Listing | null} listing */
async function save(listing) {
  if (!listing) return;
  const cache = await caches.open(listing.version);
  if (await cache.match("/")) return;
  // All or nothing; after a failure the next visit tries again.
  const options = {
    cache: /** @type {const} */ ("no-cache"),
    signal: AbortSignal.timeout(SAVE_MS),
  };
  await cache.addAll(listing.paths.map((path) => new Request(path, options))).catch(() => {});
}
