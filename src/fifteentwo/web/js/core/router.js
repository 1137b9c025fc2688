// Maps addresses to page modules, and follows links between them without reloading.
import { addressIn, currentAddress } from "./address.js";
import { fill, h } from "./dom.js";
import { addEntry, watchHistory } from "./history.js";
import { t } from "./i18n.js";
import { errorText } from "./notices.js";
import { enableStylesheets, fetchStylesheet } from "./styles.js";
import { isServerReachable, noticeIfLate, withTimeout } from "./timeouts.js";

export { setAddress } from "./history.js";

const LOAD_TIMEOUT_MS = 30_000;

/**
 * @typedef {object} Visit
 * @property {string[]} params the groups of the route's pattern, "" where one is absent
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the player leaves the page
 */
/**
 * @typedef {object} Page
 * @property {string[]} [styles] every stylesheet that it and its sheets need, by name in /css
 * @property {(root: HTMLElement, visit: Visit) => void | Promise<void>} show
 */
/** @typedef {[RegExp, () => Promise<Page>]} Route */

/** @type {Route[]} */
let routes = [];
/** @type {AbortController | null} */
let currentVisit = null;
let hasLoadFailed = false;

/** @param {string} path */
const routeFor = (path) => routes.find(([pattern]) => pattern.test(path));

/** @param {Route[]} all */
export function startRouter(all) {
  routes = all;
  addEventListener("click", followLink);
  watchHistory(showPage);
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [options]
 */
export async function navigate(address, { replace = false } = {}) {
  await addEntry(address, replace);
  return showPage();
}

/**
 * Fetches a page's modules and stylesheets ahead of a visit.
 * @param {string} path
 */
export function preloadPage(path) {
  loadPage(path).catch(() => {});
}

/** @param {string} path */
async function loadPage(path) {
  const route = routeFor(path);
  if (!route) throw new RangeError(t("There is no page at this address."));
  const loading = route[1]().then(async ({ show, styles = [] }) => {
    await Promise.all(styles.map(fetchStylesheet));
    const params = [...(route[0].exec(path) ?? [])].slice(1).map((part) => part ?? "");
    return { show, styles, params };
  });
  return withTimeout(loading, LOAD_TIMEOUT_MS).catch((error) => {
    hasLoadFailed = true;
    throw error;
  });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  const address = addressIn(link.href);
  if (!address || link.target || link.hasAttribute("download")) return;
  if (address.hash && address.href.split("#")[0] === currentAddress().href.split("#")[0]) return;
  if (!routeFor(address.pathname)) return;
  event.preventDefault();
  // The second tap of a double tap must not add a second entry to the history.
  navigate(link.href, { replace: address.href === currentAddress().href });
}

async function showPage() {
  const isFirst = !currentVisit;
  currentVisit?.abort();
  currentVisit = new AbortController();
  const { signal } = currentVisit;
  // A browser remembers that a module failed to load until the document is loaded again.
  if (hasLoadFailed && (await noticeIfLate(isServerReachable()))) return location.reload();

  const root = h("main", { tabindex: -1 });
  /** @param {string[]} styles */
  const mount = (styles) => {
    enableStylesheets(styles);
    if (root.isConnected) return;
    document.querySelector("main")?.replaceWith(root);
    scrollTo(0, 0);
    if (!isFirst) root.focus({ preventScroll: true });
  };
  try {
    const { pathname, searchParams } = currentAddress();
    const { show, styles, params } = await noticeIfLate(loadPage(pathname));
    if (signal.aborted) return;
    mount(styles);
    await show(root, { params, query: searchParams, signal });
  } catch (error) {
    if (signal.aborted) return;
    mount([]);
    showFailure(root, error);
  }
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
function showFailure(root, error) {
  root.className = "";
  fill(
    root,
    h(
      "div",
      { class: "page stack centred" },
      h("h1", null, t("This page could not be opened")),
      h("p", { role: "alert" }, errorText(error)),
      h(
        "div",
        { class: "row" },
        h("button", { class: "button primary", onclick: showPage }, t("Try again")),
        h("a", { class: "button", href: "/" }, t("Front page")),
      ),
    ),
  );
}
