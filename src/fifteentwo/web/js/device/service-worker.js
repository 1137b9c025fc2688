// Opens the serverless site with no network. Every file's address names its release, and a new
// release takes over only once all of it is saved, so two are never mixed.
import { Pieces } from "./pieces.js";
import { decompress } from "./xz.js";

// The DOM's types lack the worker's own.
const worker = /** @type {any} */ (self);
const site = /** @type {string} */ (worker.registration.scope);
const PAGE_CACHES = `${site} page `;
const cacheName = PAGE_CACHES + PAGE.version;

async function savePage() {
  const cache = await caches.open(cacheName);
  if ((await cache.keys()).length < PAGE.paths.length) await cache.addAll(PAGE.paths);
}

async function install() {
  await savePage();
  // On a first visit the page fetches the pieces itself, and shows its progress.
  if (!worker.registration.active) return;
  const pieces = new Pieces(site);
  for (const piece of await pieces.missing()) {
    if (await pieces.download(piece, decompress))
      throw new Error("The new release could not be saved.");
  }
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PAGE_CACHES) && name !== cacheName) await caches.delete(name);
  }
  await new Pieces(site).deleteOtherReleases();
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(site).pathname.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    if (await caches.has(cacheName)) {
      return new Response(PAGE.html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
    }
  }
  return (await caches.match(request.url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  const isOwn = method === "GET" && url.startsWith(site) && !url.startsWith(`${site}pieces/`);
  if (isOwn) event.respondWith(answer(event.request));
});

worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "take over") return worker.skipWaiting();
  // Saves again what the browser may have thrown away, and says whether all is there.
  const reply = (/** @type {boolean} */ isSaved) => event.source.postMessage({ isSaved });
  event.waitUntil(
    savePage().then(
      () => reply(true),
      () => reply(false),
    ),
  );
});
