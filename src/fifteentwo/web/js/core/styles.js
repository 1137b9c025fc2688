// Only the stylesheets of the page on show are enabled, so one page's cannot affect another's.
import { fileUrl } from "./address.js";
import { h } from "./dom.js";

const DISABLED = "not all";

/** @type {Map<string, {link: HTMLLinkElement, loaded: Promise<unknown>}>} */
const stylesheets = new Map();

/**
 * Fetches css/NAME.css without applying it. After a failure, the next call tries again.
 * @param {string} name
 */
export function fetchStylesheet(name) {
  const known = stylesheets.get(name);
  if (known) return known.loaded;
  const link = h("link", { rel: "stylesheet", href: fileUrl(`css/${name}.css`), media: DISABLED });
  const loaded = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      stylesheets.delete(name);
      link.remove();
      reject(new TypeError(`${link.href} did not load`));
    };
  });
  stylesheets.set(name, { link, loaded });
  // In the order of their names, so that the cascade does not depend on the pages seen before.
  const names = [...stylesheets.keys()].sort();
  const next = stylesheets.get(names[names.indexOf(name) + 1]);
  document.head.insertBefore(link, next?.link ?? null);
  return loaded;
}

/** @param {string[]} names Already fetched. All others are disabled. */
export function enableStylesheets(names) {
  for (const [name, { link }] of stylesheets) link.media = names.includes(name) ? "all" : DISABLED;
}
