// The browser's history. Each open sheet or panel has an entry of its own, so that Back closes it.
// One that closes otherwise leaves its entry, which Back and Forward then skip: to remove it would
// take a step back, and that cancels any reload or navigation that has just begun.
import { currentAddress, hrefOf } from "./address.js";
import { withTimeout } from "./timeouts.js";

// A browser silently ignores `history.go` if the entry is no longer there.
const STEP_BACK_MS = 3000;

/** @type {{close: () => void}[]} What Back closes, topmost last. */
const layers = [];
/** Marks the entries that belong to the page on show. */
let pageId = 0;
let pageAddress = "";
/** How many entries of this page lie behind the current one. */
let depth = 0;
/** @type {((event: Event) => void) | null} Set while this module itself steps back. */
let onSteppedBack = null;

const pathAndQuery = () => currentAddress().pathname + currentAddress().search;

/** @param {() => void} onPageChange Called now, and when Back or Forward leads to another page. */
export function watchHistory(onPageChange) {
  addEventListener("popstate", (event) => {
    if (onSteppedBack) return onSteppedBack(event);
    if (history.state?.pageId === pageId) return moveWithinPage(history.state.depth);
    const hasMoved = pathAndQuery() !== pageAddress;
    closeLayers(0);
    adoptEntry();
    if (hasMoved) onPageChange();
  });
  adoptEntry();
  onPageChange();
}

/**
 * Makes Back call `close` in place of leaving the page. Leaving the page calls it too.
 * @param {() => void} close
 * @returns {() => void} To be called when the thing has closed in some other way.
 */
export function closeOnBack(close) {
  const layer = { close };
  layers.push(layer);
  if (depth < layers.length) {
    depth += 1;
    history.pushState({ pageId, depth }, "");
  }
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
  };
}

/**
 * Makes the entry of a new page.
 * @param {string} address
 * @param {boolean} replace
 */
export async function addEntry(address, replace) {
  closeLayers(0);
  if (replace && depth && !onSteppedBack) {
    const stepping = new Promise((resolve) => {
      onSteppedBack = resolve;
      history.go(-depth);
    });
    await withTimeout(stepping, STEP_BACK_MS).catch(() => {});
    onSteppedBack = null;
  }
  history[replace ? "replaceState" : "pushState"](null, "", hrefOf(address));
  adoptEntry();
}

/**
 * Changes the address without showing the page again.
 * @param {string} address
 */
export function setAddress(address) {
  history.replaceState(history.state, "", hrefOf(address));
  pageAddress = pathAndQuery();
}

function adoptEntry() {
  pageId = history.state?.pageId ?? Math.max(Date.now(), pageId + 1);
  depth = history.state?.depth ?? 0;
  pageAddress = pathAndQuery();
  history.replaceState({ pageId, depth }, "");
}

/** @param {number} newDepth */
function moveWithinPage(newDepth) {
  const direction = Math.sign(newDepth - depth);
  depth = newDepth;
  // The address may have changed since this entry was made.
  setAddress(pageAddress);
  if (layers.length > depth) closeLayers(depth);
  else if (direction) history.go(direction);
}

/** @param {number} remaining */
function closeLayers(remaining) {
  for (const layer of layers.splice(remaining).reverse()) layer.close();
}
