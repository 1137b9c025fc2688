// Own counting: saying how many points a card, a hand or a crib is worth.
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { isRepeatedPress, unlessRepeated } from "./presses.js";

/**
 * @param {number[]} allowed The claims that may be made.
 * @param {(points: number) => void} onClaim
 * @param {(why: string) => void} onInvalid What was typed is no claim; it costs nothing.
 */
export function claimControls(allowed, onClaim, onInvalid) {
  const most = Math.max(...allowed);
  const input = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "0",
    "aria-label": t("Points to claim"),
  });
  const typed = () => Number(input.value.normalize("NFKC"));
  const refuse = () => {
    onInvalid(t("Type a number from 0 to {most}.", { most }));
    input.select();
  };
  const claim = () => (allowed.includes(typed()) ? onClaim(typed()) : refuse());
  const submit = button(t("No points"), unlessRepeated(claim), { kind: "primary" });
  const relabel = () => {
    const points = typed();
    const label = points ? t("Claim {n}", { n: points }) : t("No points");
    fill(submit, allowed.includes(points) ? label : t("Claim"));
  };
  /**
   * @param {number} step
   * @param {string} label
   */
  const stepper = (step, label) => {
    const onclick = () => {
      input.value = `${Math.min(Math.max((typed() || 0) + step, 0), most)}`;
      relabel();
    };
    const sign = step < 0 ? `−${-step}` : `+${step}`;
    return h("button", { class: "button", type: "button", "aria-label": label, onclick }, sign);
  };
  input.addEventListener("input", relabel);
  input.addEventListener("keydown", (event) => {
    // An empty box is no claim of nothing: that Enter may have been meant for the last prompt.
    if (event.key !== "Enter") return;
    event.preventDefault();
    const isRepeat = isRepeatedPress(event);
    if (input.value.trim()) claim();
    else if (!isRepeat) refuse();
  });
  const steps = h(
    "div",
    { class: "claim-steps" },
    stepper(-1, t("One point less")),
    input,
    stepper(1, t("One point more")),
    stepper(2, t("Two points more")),
  );
  return { elements: [steps, submit], input };
}
