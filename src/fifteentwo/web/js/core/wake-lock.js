// What a phone offers only over HTTPS. Without it, this quietly does nothing.

/** @param {AbortSignal} signal */
export function keepScreenAwake(signal) {
  /** @type {WakeLockSentinel | null | undefined} */
  let held;
  const requestLock = async () => {
    if (document.hidden || (held && !held.released)) return;
    // Refused on a low battery, and by Safari unless there has just been a tap.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    held = lock;
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The browser releases the lock whenever the page is hidden.
  document.addEventListener("visibilitychange", requestLock, { signal });
  document.addEventListener("click", requestLock, { signal });
  requestLock();
}
