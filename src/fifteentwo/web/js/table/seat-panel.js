// One seat's name plate, the cards it holds and those it has played.
import { fill, h, update } from "../core/dom.js";
import { context, t } from "../core/i18n.js";
import { motion } from "../core/pace.js";
import { levelFace } from "../widgets/level-face.js";
import { isPartner, seatName, sideTargets, whose } from "./names.js";

export class SeatPanel {
  #name = h("span", { class: "name plate-name", translate: "no" });
  #score = h("strong", { class: "plate-score" });
  #dealer = h("span", { class: "plate-dealer" }, context("badge", "Dealer"));
  #go = h("span", { class: "plate-go" }, context("call", "Go"));
  #level = h("small", { class: "plate-level" });
  #partner = h("span", { class: "plate-partner" }, t("Your partner"));
  #face = h("span", { class: "plate-face" });
  #target = h("small", { class: "plate-target" });
  plate = h(
    "div",
    { class: "plate" },
    this.#face,
    this.#name,
    this.#level,
    this.#partner,
    this.#score,
    this.#target,
    this.#dealer,
    this.#go,
  );
  held = h("div", { class: "fan held", role: "group" });
  played = h("div", { class: "fan played", role: "group" });
  element = h("div", null, this.plate, h("div", { class: "seat-cards" }, this.held, this.played));

  /** @param {{seat: number, side: number}} seat */
  constructor({ seat, side }) {
    this.seat = seat;
    this.side = side;
    update(this.element, { class: `seat-panel side-${side}`, "data-seat": seat });
  }

  /**
   * @param {import("./names.js").Seating} seating
   * @param {import("../api/types.js").Choices["levels"]} levels
   */
  setNames(seating, levels) {
    const { level } = seating.seats[this.seat - 1];
    const strength = levels.find((each) => each.level === level)?.name;
    fill(this.#level, seating.seats.length < 4 && strength);
    this.#partner.hidden = !this.element.classList.toggle("partner", isPartner(seating, this.seat));
    fill(this.#face, level && levelFace(level));
    const targets = sideTargets(seating);
    fill(this.#target, new Set(targets).size > 1 && `/${targets[this.side - 1]}`);
    update(this.plate, { title: strength && t("A computer: {level}", { level: strength }) });
    fill(this.#name, seatName(seating, this.seat));
    this.held.ariaLabel = whose(seating, { seat: this.seat, crib: false });
    this.played.ariaLabel = t("Cards already played");
  }

  /** @param {import("./state.js").TableState} state */
  draw({ dealer, gone }) {
    this.#dealer.hidden = dealer !== this.seat;
    this.#go.hidden = !gone.includes(this.seat);
  }

  /** @param {number} score */
  setScore(score) {
    fill(this.#score, score);
  }

  /** @param {number} points Shown rising from the plate. */
  showGain(points) {
    if (!motion(1)) return;
    const gain = h("span", { class: "plate-gain", "aria-hidden": true }, `+${points}`);
    gain.addEventListener("animationend", () => gain.remove());
    this.plate.append(gain);
  }
}
