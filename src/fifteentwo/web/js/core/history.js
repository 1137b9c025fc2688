// The browser's history. Each open sheet or panel has an entry of its own, so that Back closes it.

// A browser ignores `history.go` without a word when the entry is no longer there.
const TRAVERSAL_MS = 3000;

/** @type {{close: () => void}[]} What Back closes, topmost last. */
const layers = [];
/** Marks the entries that belong to the page on show. */
let pageId = 0;
let pageAddress = "";
/** @type {Promise<void> | null} Pending while this module itself steps back. */
let traversal = null;
let endTraversal = () => {};

const currentAddress = () => location.pathname + location.search;
const currentDepth = () => history.state?.depth ?? 0;

/** @param {() => void} onPageChange Called now, and when Back or Forward leads to another page. */
export function watchHistory(onPageChange) {
  addEventListener("popstate", () => {
    if (traversal) return endTraversal();
    const isSamePage = history.state?.pageId === pageId;
    closeLayers(isSamePage ? currentDepth() : 0);
    if (isSamePage) return syncEntries();
    const hasMoved = currentAddress() !== pageAddress;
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
  syncEntries();
  return () => {
    if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
    // Not at once: a sheet that opens as its menu closes takes over the menu's entry.
    setTimeout(syncEntries);
  };
}

/**
 * Makes the entry of a new page.
 * @param {string} address
 * @param {boolean} replace
 */
export async function addEntry(address, replace) {
  closeLayers(0);
  syncEntries();
  while (traversal) await traversal;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  adoptEntry();
}

/**
 * Changes the address without showing the page again.
 * @param {string} address
 */
export function setAddress(address) {
  history.replaceState(history.state, "", address);
  pageAddress = currentAddress();
}

function adoptEntry() {
  pageId = history.state?.pageId ?? Math.max(Date.now(), pageId + 1);
  pageAddress = currentAddress();
  history.replaceState({ pageId, depth: currentDepth() }, "");
  syncEntries();
}

/** @param {number} depth How many stay open. */
function closeLayers(depth) {
  for (const layer of layers.splice(depth).reverse()) layer.close();
}

/** Adds or steps back over entries until there is one for each layer. */
function syncEntries() {
  if (traversal) return;
  // The address may have changed while a layer was open.
  if (currentAddress() !== pageAddress) setAddress(pageAddress);
  while (currentDepth() < layers.length) {
    history.pushState({ pageId, depth: currentDepth() + 1 }, "");
  }
  if (currentDepth() === layers.length) return;
  traversal = new Promise((resolve) => {
    const timer = setTimeout(() => {
      history.replaceState({ pageId, depth: 0 }, "");
      endTraversal();
    }, TRAVERSAL_MS);
    endTraversal = () => {
      clearTimeout(timer);
      traversal = null;
      syncEntries();
      resolve();
    };
  });
  history.go(layers.length - currentDepth());
}
