// The cribbage board: a lane a side, and two pegs each that leapfrog. It knows no rules.
import { fill, h, svg, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { motion } from "../core/pace.js";
import { boardBackground, boardLabel } from "./board-background.js";
import { line, Track } from "./board-track.js";

/** @typedef {import("./board-track.js").Point} Point */
/** @typedef {[number, number]} Pegs The holes of the back peg and the front peg. */

/** @param {Point} point */
const placedAt = ([x, y]) => `translate(${x}px, ${y}px)`;

function peg() {
  return svg(
    "g",
    { class: "peg" },
    svg("circle", { class: "peg-shadow", cx: 0.15, cy: 0.25, r: 0.68 }),
    svg("circle", { class: "peg-head", r: 0.62 }),
    svg("circle", { class: "peg-shine", cx: -0.18, cy: -0.2, r: 0.18 }),
  );
}

export class Board {
  #options;
  #track;
  #lanes;
  #drawing = svg("svg", { "aria-hidden": true });

  /**
   * @param {object} options
   * @param {string[]} options.names One for each lane, by side.
   * @param {number} options.target 121 or 61.
   * @param {number[]} options.skunkLines
   * @param {boolean | string} [options.upright] Tall rather than wide, or a media query for when.
   */
  constructor(options) {
    this.#options = options;
    this.names = options.names;
    const { upright = false } = options;
    const query = typeof upright === "string" ? matchMedia(upright) : null;
    this.#track = new Track(options.target, this.names.length, query?.matches ?? !!upright);
    this.#lanes = options.names.map(() => ({
      holes: /** @type {Pegs} */ ([0, 0]),
      pegs: [peg(), peg()],
      trail: svg("path", { class: "trail" }),
      figure: svg("g", { class: "figure" }),
    }));
    this.element = h("div", { class: "board", role: "img" }, this.#drawing);
    this.#redraw();
    query?.addEventListener("change", () => this.setUpright(query.matches));
  }

  /** @param {boolean} upright */
  setUpright(upright) {
    this.#track = new Track(this.#options.target, this.#lanes.length, upright);
    this.#redraw();
  }

  /**
   * When a side's back peg takes its front peg's hole, it is seen to jump over.
   * @param {Pegs[]} pegs By side.
   * @param {{still?: boolean}} [options]
   */
  show(pegs, { still = false } = {}) {
    this.#lanes.forEach((lane, side) => {
      const [back, front] = pegs[side];
      const leaps = back === lane.holes[1] && front > back;
      if (leaps) lane.pegs.reverse();
      lane.holes = [back, front];
      // Before the first score, the pegs stand one behind the other.
      this.#move(lane.pegs[0], front ? back : -1, side, still);
      this.#move(lane.pegs[1], front, side, still);
      update(lane.trail, { d: front ? this.#track.path(back, front, side) : null });
    });
    this.#placeFigures();
    const { target } = this.#options;
    const scores = this.names.map((name, side) => `${name} ${pegs[side][1]}`).join(", ");
    this.element.ariaLabel = t("The board, to {target}: {scores}", { target, scores });
  }

  #redraw() {
    const [width, height] = this.#track.size;
    const pieces = /** @type {const} */ (["trail", "figure", "pegs"]).flatMap((part) =>
      this.#lanes.map((lane, side) => svg("g", { class: `side-${side + 1}` }, lane[part])),
    );
    fill(
      this.#drawing,
      boardBackground(this.#track, this.#lanes.length, this.#options.skunkLines),
      pieces,
    );
    update(this.#drawing, { viewBox: `0 0 ${width} ${height}` });
    update(this.element, {
      class: ["board", height > width && "upright"],
      style: { "--shape": width / height },
    });
    this.show(
      this.#lanes.map((lane) => lane.holes),
      { still: true },
    );
  }

  /**
   * @param {SVGGElement} piece
   * @param {number} hole
   * @param {number} side
   * @param {boolean} still
   */
  #move(piece, hole, side, still) {
    const from = piece.style.transform;
    update(piece, {
      "data-hole": Math.max(hole, 0),
      style: { transform: placedAt(this.#track.hole(hole, side)) },
    });
    const to = piece.style.transform;
    if (still || from === to) return;
    const timing = { duration: motion(450), easing: "ease-in-out" };
    piece.animate({ transform: [from, to] }, timing);
    for (const part of piece.children) part.animate({ scale: [1, 1.9, 1] }, timing);
  }

  /** Each score stands by its front peg, in the first place that is clear of the others. */
  #placeFigures() {
    const track = this.#track;
    const last = this.#lanes.length - 1;
    const out = track.across(last) + 1.65;
    /** @type {Point[]} */
    const taken = [];
    for (const side of new Set([0, last, 1])) {
      const { holes, figure } = this.#lanes[side];
      const score = holes[1];
      const places = [0, 0.55, -0.55, 1.1].flatMap((shift) =>
        (side ? [out, -out] : [-out, out]).map((across) =>
          track.point(track.along(score) + shift, across),
        ),
      );
      const width = score > 99 ? 3.8 : 2.8;
      const isClear = (/** @type {Point} */ [x, y]) =>
        taken.every(([a, b]) => Math.abs(a - x) > width + 0.3 || Math.abs(b - y) > 1.9);
      const [x, y] = places.find(isClear) ?? places[0];
      taken.push([x, y]);
      fill(
        figure,
        svg("path", { d: line([track.hole(score, side), [x, y]]) }),
        svg("rect", { x: x - width / 2, y: y - 0.95, width, height: 1.9, rx: 0.95 }),
        boardLabel(`${score}`, [x, y]),
      );
    }
  }
}
