// Safari lets a page make sound only once the page has done so in answer to a tap.
import { settings } from "./settings.js";

/** @param {() => void} unlock Runs within every tap while sound is on, and the one that turns it on. */
export function onTapWithSound(unlock) {
  for (const kind of ["click", "settingschange"]) {
    addEventListener(kind, () => settings.sound && unlock());
  }
}
