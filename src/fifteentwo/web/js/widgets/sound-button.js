import { iconButton } from "../core/controls.js";
import { fill, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { changeSettings, settings } from "../core/settings.js";
import { canSpeak, stopSpeaking } from "../core/speech.js";

/**
 * Turns the voice on and off; null in a browser that has none.
 * @param {AbortSignal} signal Until it aborts, the button follows the settings.
 */
export function soundButton(signal) {
  if (!canSpeak) return null;
  const toggle = iconButton("sound", t("Speak the calls aloud"), () => {
    changeSettings({ sound: !settings.sound });
    stopSpeaking();
  });
  const draw = () => {
    fill(toggle, icon(settings.sound ? "sound" : "silent"));
    return update(toggle, { "aria-pressed": settings.sound });
  };
  addEventListener("settingschange", draw, { signal });
  return draw();
}
