// The player's preferences, kept in the browser.
import { readStored, readStoredOptions, writeStored } from "./storage.js";

/** @typedef {"en" | "pt" | "it"} Language */
/**
 * @typedef {object} Settings
 * @property {Language} language
 * @property {"auto" | "light" | "dark"} theme
 * @property {"slow" | "normal" | "fast" | "instant"} pace
 * @property {boolean} sound
 * @property {"classic" | "simple"} deck
 * @property {boolean} fourColours
 * @property {boolean} largePrint
 * @property {boolean} autoPlay Cuts, and lays a card when there is no choice.
 * @property {boolean} autoThrow Throws to the crib as soon as the cards are picked.
 * @property {boolean} autoContinue Goes on after a hand has been counted.
 * @property {string} name
 */

/** Each language's own name, its locale, and what to say when its catalogue cannot be loaded. */
export const LANGUAGES = {
  en: { name: "English", locale: "en-GB", notLoaded: "" },
  pt: {
    name: "Português",
    locale: "pt-PT",
    notLoaded: "Não foi possível carregar o português. Recarrega a página.",
  },
  it: {
    name: "Italiano",
    locale: "it-IT",
    notLoaded: "Non è stato possibile caricare l’italiano. Ricarica la pagina.",
  },
};

/** @returns {Language} */
function preferredLanguage() {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return /** @type {Language} */ (codes.find((code) => code in LANGUAGES) ?? "en");
}

const ON_OR_OFF = [true, false];

/** @type {Readonly<Settings>} */
export const settings = {
  language: preferredLanguage(),
  theme: "auto",
  pace: "normal",
  sound: false,
  deck: "classic",
  fourColours: false,
  largePrint: false,
  autoPlay: false,
  autoThrow: false,
  autoContinue: false,
  name: "",
  ...readStoredOptions("settings", {
    language: Object.keys(LANGUAGES),
    theme: ["auto", "light", "dark"],
    pace: ["slow", "normal", "fast", "instant"],
    deck: ["classic", "simple"],
    largePrint: ON_OR_OFF,
    autoPlay: ON_OR_OFF,
    autoThrow: ON_OR_OFF,
    autoContinue: ON_OR_OFF,
  }),
};

/**
 * Stores the changes and fires `settingschange` on the window.
 * @param {Partial<Settings>} changes
 */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  writeStored("settings", { ...readStored("settings", {}), ...changes });
  // Sentences come from the server as well as the page, so a new language starts both afresh.
  if (changes.language) location.reload();
  applySettings();
  dispatchEvent(new Event("settingschange"));
}

/** @param {keyof Settings} name Whether the player has ever set it. */
export function isChosen(name) {
  return name in readStoredOptions("settings", {});
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
darkSystem.addEventListener("change", applySettings);

export function applySettings() {
  const root = document.documentElement;
  const systemTheme = darkSystem.matches ? "dark" : "light";
  root.lang = LANGUAGES[settings.language].locale;
  root.dataset.theme = settings.theme === "auto" ? systemTheme : settings.theme;
  root.classList.toggle("four-colours", settings.fourColours);
  root.classList.toggle("large-print", settings.largePrint);
}
