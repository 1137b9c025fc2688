// Lets the page open without a network. The server always answers first; the saved copy is all
// of one release, and is thrown away as soon as the server is seen to run another.

const LISTING = "/api/kitchen/files";
const NOT_THE_PAGE = /^\/(api\/|healthz|openapi\.json)/;

/**
 * The DOM's types lack the worker's own.
 * @typedef {Event & {waitUntil: (work: Promise<unknown>) => void}} WorkerEvent
 * @typedef {WorkerEvent & {request: Request, respondWith: (r: Promise<Response>) => void}} Fetching
 * @typedef {{version: string, paths: string[]}} Listing
 */
const worker = /** @type {any} */ (self);

worker.addEventListener("install", (/** @type {WorkerEvent} */ event) => {
  event.waitUntil(forgetOtherReleases().then(save).then(worker.skipWaiting.bind(worker)));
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
  const reply = await fetch(request).catch(() => Response.error());
  // A proxy answers 5xx for a server that is down.
  if (reply.type === "error" || reply.status >= 500) {
    return (await caches.match(isOpening ? "/" : request)) ?? reply;
  }
  // Awaited, so that a new page can never be given a file of the old release.
  if (isOpening) event.waitUntil(save(await forgetOtherReleases()));
  return reply;
}

/** @returns {Promise<Listing | null>} */
async function forgetOtherReleases() {
  /** @type {Listing | null} */
  const listing = await fetch(LISTING, { cache: "no-store" })
    .then((reply) => (reply.ok ? reply.json() : null))
    .catch(() => null);
  for (const name of await caches.keys()) {
    if (name !== listing?.version) await caches.delete(name);
  }
  return listing;
}

/** @param {Listing | null} listing */
async function save(listing) {
  if (!listing) return;
  const cache = await caches.open(listing.version);
  if (await cache.match("/")) return;
  // All or nothing; after a failure the next visit tries again.
  const requests = listing.paths.map((path) => new Request(path, { cache: "no-cache" }));
  await cache.addAll(requests).catch(() => caches.delete(listing.version));
}
