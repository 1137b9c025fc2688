// What a phone offers only over HTTPS. Without it, each of these quietly does nothing.

/** @param {AbortSignal} signal */
export function keepScreenAwake(signal) {
  const hold = async () => {
    if (document.hidden) return;
    // Refused on a low battery, for one.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}

/** Saves the site's files, so that the board can be reloaded without a network. */
export function saveForOffline() {
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
}
