// Offers the voice before the first cut, to someone who has never turned it on or off.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { changeSettings, isChosen } from "../core/settings.js";
import { canSpeak, speak } from "../core/speech.js";

export function isVoiceOfferDue() {
  return canSpeak && !isChosen("sound");
}

/**
 * @param {import("./table.js").Table} table
 * @param {import("../api/types.js").View} view
 * @param {AbortSignal} signal Aborts when the turn ends.
 */
export function offerVoice({ slots, moves }, view, signal) {
  if (view.actions.at(0)?.kind !== "cut" || !isVoiceOfferDue()) return;
  const question = t("Cribbage is counted aloud. Would you like to hear it?");
  /** @param {boolean} sound */
  const answer = (sound) => {
    changeSettings({ sound });
    speak(t("Fifteen two, fifteen four, and a pair is six."));
    moves.controls.querySelector("button")?.focus({ preventScroll: true });
  };
  const offer = h(
    "div",
    { class: "voice-offer" },
    h("p", null, question),
    button(t("Turn the voice on"), () => answer(true), { icon: "sound" }),
    button(t("No, thanks"), () => answer(false), { kind: "quiet" }),
  );
  fill(slots.panel, offer);
  announce(question);
  addEventListener("settingschange", () => isVoiceOfferDue() || offer.remove(), { signal });
  signal.addEventListener("abort", () => offer.remove());
}

/** Whoever has cut without an answer is not asked again. */
export function closeVoiceOffer() {
  if (isVoiceOfferDue()) changeSettings({ sound: false });
}
