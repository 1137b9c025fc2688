import { choice, toggle } from "./controls.js";
import { h } from "./dom.js";
import { context, t } from "./i18n.js";
import { changeSettings, LANGUAGES, settings } from "./settings.js";
import { openSheet } from "./sheet.js";
import { canSpeak } from "./speech.js";

export function languageChoice() {
  const options = Object.entries(LANGUAGES).map(([code, { name }]) => ({
    value: /** @type {import("./settings.js").Language} */ (code),
    label: name,
  }));
  return choice(t("Language"), options, settings.language, (language) =>
    changeSettings({ language }),
  );
}

/**
 * @param {"largePrint" | "fourColours" | "sound" | "autoPlay" | "autoThrow" | "autoContinue"} name
 * @param {string} label
 * @param {string} [hint]
 */
function switchFor(name, label, hint) {
  return toggle(label, settings[name], (isOn) => changeSettings({ [name]: isOn }), hint);
}

export function openSettings() {
  const pace = choice(
    t("Pace of the counting"),
    [
      { value: "slow", label: context("pace", "Slow") },
      { value: "normal", label: context("pace", "Normal") },
      { value: "fast", label: context("pace", "Fast") },
      { value: "instant", label: context("pace", "Instant") },
    ],
    settings.pace,
    (pace) => changeSettings({ pace }),
  );
  const theme = choice(
    t("Appearance"),
    [
      { value: "auto", label: context("appearance", "Automatic") },
      { value: "light", label: context("appearance", "Light") },
      { value: "dark", label: context("appearance", "Dark") },
    ],
    settings.theme,
    (theme) => changeSettings({ theme }),
  );
  const deck = choice(
    t("Cards"),
    [
      { value: "classic", label: context("deck", "Classic") },
      { value: "simple", label: context("deck", "Simple") },
    ],
    settings.deck,
    (deck) => changeSettings({ deck }),
  );
  return openSheet({
    title: t("Settings"),
    body: [
      languageChoice(),
      switchFor(
        "largePrint",
        t("Large print"),
        t("Bigger words, cards and numbers, in high contrast"),
      ),
      theme,
      deck,
      switchFor("fourColours", t("Four-colour cards"), t("Green clubs and blue diamonds")),
      pace,
      canSpeak && switchFor("sound", t("Speak the calls aloud")),
      h("h3", null, t("Fewer taps")),
      switchFor(
        "autoPlay",
        t("Make forced moves for me"),
        t("The cut, and a card when there is no choice"),
      ),
      switchFor("autoContinue", t("Go on after a count"), t("With no tap on Continue")),
      switchFor("autoThrow", t("Throw without confirming"), t("As soon as the cards are picked")),
    ],
  });
}
