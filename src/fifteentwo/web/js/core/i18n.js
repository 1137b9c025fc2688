// The page's side of the gettext catalogues. English sentences are the keys.
import { fileUrl } from "./address.js";
import { LANGUAGES, settings } from "./settings.js";

/** @typedef {Record<string, string | number>} Values */

const TIMEOUT_MS = 15_000;

export const language = settings.language;
export const locale = LANGUAGES[language].locale;

/** @type {Record<string, string | string[] | undefined>} */
let catalogue = {};

/** Resolves to false if it could not be had, and the page is then in English. */
export async function loadCatalogue() {
  if (language === "en") return true;
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const reply = await fetch(fileUrl(`catalogues/${language}.json`), { signal });
    if (reply.ok) catalogue = await reply.json();
    return reply.ok;
  } catch {
    return false;
  }
}

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function t(message, values) {
  return format(catalogue[message] ?? message, values);
}

/**
 * `n` is also available to the sentence as {n}.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Values} [values]
 */
export function plural(one, many, n, values) {
  const forms = catalogue[one];
  return format((Array.isArray(forms) ? forms : [one, many])[n === 1 ? 0 : 1], { n, ...values });
}

/**
 * For an English word with more than one meaning.
 * @param {string} meaning
 * @param {string} message
 * @param {Values} [values]
 */
export function context(meaning, message, values) {
  return format(catalogue[`${meaning}\u0004${message}`] ?? message, values);
}

/**
 * @param {number} value
 * @param {number} [digits]
 */
export function decimal(value, digits = 1) {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (Number(value.toFixed(digits)) || 0).toLocaleString(locale, options).replace("-", "−");
}

/**
 * @param {number} chance from 0 to 1
 * @param {number} [digits]
 */
export function percent(chance, digits = 0) {
  return `${decimal(100 * chance, digits)}%`;
}

/**
 * "a, b and c"
 * @param {string[]} items
 */
export function listOf(items) {
  return new Intl.ListFormat(locale).format(items);
}

/**
 * @param {string | string[]} message
 * @param {Values} [values]
 */
function format(message, values = {}) {
  const text = Array.isArray(message) ? message[0] : message;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => `${values[name] ?? placeholder}`);
}
