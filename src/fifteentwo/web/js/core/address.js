// The page's own addresses, such as "/learn?step=2". A static host has no rewrites, so the
// serverless site keeps them after a "#".

const { serverless, server } = document.documentElement.dataset;

export const isServerless = serverless !== undefined;
/** On the serverless site, the server that its build named for playing with friends. */
export const namedServer = server || null;

/**
 * What to put in a link, or in the address bar.
 * @param {string} address
 */
export function hrefOf(address) {
  return isServerless && /^\/(?!\/)/.test(address) ? `#${address}` : address;
}

/**
 * The address that the page is at, or that a link leads to. Null for one that leads elsewhere.
 * @param {string} href
 * @returns {URL | null}
 */
export function addressIn(href) {
  const url = new URL(href, location.href);
  if (url.origin !== location.origin) return null;
  if (!isServerless) return url;
  if (url.pathname !== location.pathname) return null;
  return new URL(url.origin + (url.hash.startsWith("#/") ? url.hash.slice(1) : "/"));
}

export function currentAddress() {
  return /** @type {URL} */ (addressIn(location.href));
}

/**
 * One of the client's files. They lie beside the script that the page starts with.
 * @param {string} path Such as "css/base.css".
 */
export function fileUrl(path) {
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  return new URL(`../${path}`, script.src).href;
}
