// Says the calls through the browser's speech synthesis, when sound is on.
import { language, locale } from "./i18n.js";
import { settings } from "./settings.js";
import { onTapWithSound } from "./sound-on.js";

const RATES = { slow: 0.9, normal: 1.1, fast: 1.4, instant: 1.6 };

export const canSpeak = "speechSynthesis" in window;

let isUnlocked = false;
onTapWithSound(() => {
  if (canSpeak && !isUnlocked) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  isUnlocked = true;
});

/** The voice for the locale itself if there is one: European rather than Brazilian Portuguese. */
function bestVoice() {
  // Voices on the device come first: they start at once and need no network.
  const voices = speechSynthesis.getVoices().toSorted((a, b) => +b.localService - +a.localService);
  const exact = voices.find((voice) => voice.lang.replace("_", "-") === locale);
  return exact ?? voices.find((voice) => voice.lang.startsWith(language)) ?? null;
}

/**
 * Resolves when the text has been said, or at once in silence.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export function speak(text) {
  if (!settings.sound || !canSpeak || !text) return Promise.resolve();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = locale;
  utterance.voice = bestVoice();
  utterance.rate = RATES[settings.pace];
  return new Promise((resolve) => {
    utterance.onend = resolve;
    utterance.onerror = resolve;
    // Some browsers never report the end; the game must not wait on them.
    setTimeout(resolve, 1500 + 110 * text.length);
    speechSynthesis.speak(utterance);
  });
}

export function stopSpeaking() {
  if (canSpeak) speechSynthesis.cancel();
}
