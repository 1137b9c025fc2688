// Has the service worker save this release, and changes to a newer one when the reader agrees.
import { showStatus } from "./status.js";

const container = navigator.serviceWorker;
/** The host no longer has this release's pieces, so there is nothing to stay with. */
let isReplaced = false;

export async function watchReleases() {
  const registering = container?.register("service-worker.js", { updateViaCache: "none" });
  const registration = await registering?.catch(() => null);
  addEventListener("download", (event) => {
    if (/** @type {CustomEvent} */ (event).detail !== "replaced" || isReplaced) return;
    isReplaced = true;
    if (!container?.controller) location.reload();
    else if (registration?.waiting) registration.waiting.postMessage("take over");
    else registration?.update().catch(() => {});
  });
  if (!registration) {
    showStatus({ isPageSaved: false });
    return addEventListener("online", watchReleases, { once: true });
  }
  let controller = container.controller;
  container.oncontrollerchange = () => {
    // This release's files are being deleted. Every move is stored already.
    if (controller) location.reload();
    controller = container.controller;
  };
  container.onmessage = ({ data }) => showStatus({ isPageSaved: data.isSaved });
  container.ready.then(({ active }) => active?.postMessage("check"));
  registration.onupdatefound = () => follow(registration, registration.installing);
  follow(registration, registration.installing ?? registration.waiting);
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {ServiceWorker | null} worker
 */
function follow(registration, worker) {
  if (!worker) return;
  const onChange = () => {
    if (worker.state === "redundant" && !registration.active) {
      showStatus({ isPageSaved: false });
      addEventListener("online", watchReleases, { once: true });
    }
    if (worker.state !== "installed" || !container.controller) return;
    const update = () => worker.postMessage("take over");
    if (isReplaced) update();
    else showStatus({ update });
  };
  worker.onstatechange = onChange;
  onChange();
}
