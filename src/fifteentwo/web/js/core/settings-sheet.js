import { choice, toggle } from "./controls.js";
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
  const sound = toggle(t("Speak the calls aloud"), settings.sound, (sound) =>
    changeSettings({ sound }),
  );
  const colours = toggle(
    t("Four-colour cards"),
    settings.fourColours,
    (fourColours) => changeSettings({ fourColours }),
    t("Green clubs and blue diamonds"),
  );
  return openSheet({
    title: t("Settings"),
    body: [languageChoice(), pace, theme, canSpeak && sound, colours],
  });
}
