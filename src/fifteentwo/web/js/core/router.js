// Maps addresses to page modules, and follows links between them without reloading.
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";

/**
 * @typedef {object} Visit
 * @property {string[]} params the groups of the route's pattern, "" where one is absent
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborts when the player leaves the page
 */
/** @typedef {{show: (root: HTMLElement, visit: Visit) => void | Promise<void>}} Page */
/** @typedef {[RegExp, () => Promise<Page>]} Route */

/** @type {Route[]} */
let routes = [];
let leaving = new AbortController();
let shownAddress = "";

const address = () => location.pathname + location.search;

/** @param {Route[]} all */
export function startRouter(all) {
  routes = all;
  addEventListener("popstate", () => address() !== shownAddress && showPage());
  addEventListener("click", followLink);
  showPage();
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [options]
 */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  return showPage();
}

/**
 * Changes the address without showing the page again.
 * @param {string} path
 */
export function setAddress(path) {
  history.replaceState(null, "", path);
  shownAddress = address();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  if (link.hash && link.pathname + link.search === address()) return;
  if (!routes.some(([pattern]) => pattern.test(link.pathname))) return;
  event.preventDefault();
  navigate(link.href);
}

async function showPage() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const isFirst = shownAddress === "";
  shownAddress = address();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();

  const root = h("main", { tabindex: -1 });
  const route = routes.find(([pattern]) => pattern.test(location.pathname));
  const mount = () => {
    if (root.isConnected) return;
    document.querySelector("main")?.replaceWith(root);
    scrollTo(0, 0);
    if (!isFirst) root.focus({ preventScroll: true });
  };
  try {
    if (!route) throw new RangeError(t("There is no page at this address."));
    const page = await route[1]();
    if (signal.aborted) return;
    mount();
    const params = [...(route[0].exec(location.pathname) ?? [])].slice(1).map((p) => p ?? "");
    await page.show(root, { params, query: new URLSearchParams(location.search), signal });
  } catch (error) {
    if (signal.aborted) return;
    mount();
    showFailure(root, error);
  }
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
function showFailure(root, error) {
  // Only errors of the browser's own making lack a sentence in the reader's language.
  const isWorded =
    error instanceof Error && !["TypeError", "ReferenceError", "SyntaxError"].includes(error.name);
  if (!isWorded) console.error(error);
  root.className = "";
  fill(
    root,
    h(
      "div",
      { class: "page stack centred" },
      h("h1", null, t("This page could not be opened")),
      h(
        "p",
        { role: "alert" },
        isWorded ? error.message : t("Check your connection and try again."),
      ),
      h(
        "div",
        { class: "row" },
        h("button", { class: "button primary", onclick: () => location.reload() }, t("Try again")),
        h("a", { class: "button", href: "/" }, t("Front page")),
      ),
    ),
  );
}
