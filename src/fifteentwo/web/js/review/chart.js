// The chance of winning through the game. It is a slider, so a tap or a key goes to that moment.
import { fill, h, svg, update } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";
import { isError, signed } from "../teach/words.js";

/** @typedef {import("../api/types.js").Review} Review */

// A finger that lands this near to an error, as a share of the width, means that error.
const SNAP_WIDTH = 0.03;

export class Chart {
  #figure = h("strong");
  #cursor = h("span", { class: "chart-cursor" });
  #steps;
  #heights;
  #slider;

  /**
   * @param {Review} review
   * @param {(index: number) => void} onPick
   */
  constructor({ steps, chart: title, seat }, onPick) {
    this.#steps = steps;
    const largestLead = Math.max(10, ...steps.map(({ lead }) => Math.abs(lead)));
    this.#heights = steps.map(({ chance, lead }) => chance ?? 0.5 + lead / (2 * largestLead));
    const errors = steps.flatMap(({ verdict }, index) =>
      verdict && isError(verdict.grade) ? [{ index, verdict }] : [],
    );
    const dots = errors.map(({ index, verdict }) =>
      h("span", {
        class: ["chart-error", verdict.seat === seat && "own"],
        "data-grade": verdict.grade,
        style: this.#at(index),
      }),
    );
    const deals = steps.flatMap(({ kind, deal }, index) =>
      kind === "deal" ? [h("span", { class: "chart-deal", style: this.#at(index) }, deal)] : [],
    );
    const slider = h("input", { type: "range", max: steps.length - 1, "aria-label": title });
    slider.addEventListener("input", () => onPick(slider.valueAsNumber));
    slider.addEventListener("click", () => {
      /** @param {{index: number}} error */
      const gap = ({ index }) => Math.abs(index - slider.valueAsNumber);
      const [nearest] = errors.toSorted((a, b) => gap(a) - gap(b));
      if (nearest && gap(nearest) <= SNAP_WIDTH * steps.length) onPick(nearest.index);
    });
    this.#slider = slider;
    this.element = h(
      "figure",
      { class: "chart" },
      h("figcaption", null, h("span", null, title), this.#figure),
      h(
        "div",
        { class: "chart-plot" },
        h("div", { "aria-hidden": true }, this.#drawing(), deals, this.#cursor, dots),
        slider,
      ),
      h(
        "small",
        null,
        t("With all cards face up. Dots are errors, filled for this seat. Tap to go there."),
      ),
    );
  }

  /** @param {number} index */
  show(index) {
    const { chance, lead, deal } = this.#steps[index];
    const figure = chance === null ? signed(lead, 0) : percent(chance);
    this.#slider.value = `${index}`;
    update(this.#slider, { "aria-valuetext": `${t("Deal {deal}.", { deal })} ${figure}` });
    update(this.#cursor, { style: this.#at(index) });
    fill(this.#figure, figure);
  }

  /** @param {number} index */
  #percentAcross(index) {
    return (100 * index) / Math.max(this.#steps.length - 1, 1);
  }

  /** @param {number} index */
  #at(index) {
    return {
      "--x": `${this.#percentAcross(index)}%`,
      "--y": `${100 * (1 - this.#heights[index])}%`,
    };
  }

  #drawing() {
    const line = this.#heights
      .map((y, index) => `${this.#percentAcross(index)},${100 * (1 - y)}`)
      .join(" ");
    /** Nested drawings clip, which gives each half its own colour. @param {number} top */
    const half = (top) =>
      svg(
        "svg",
        { y: top, height: 50, viewBox: `0 ${top} 100 50`, preserveAspectRatio: "none" },
        svg("polygon", { class: top ? "behind" : "ahead", points: `0,50 ${line} 100,50` }),
      );
    return svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      half(0),
      half(50),
      svg("path", { class: "even", d: "M0 50H100" }),
      svg("polyline", { points: line }),
    );
  }
}
