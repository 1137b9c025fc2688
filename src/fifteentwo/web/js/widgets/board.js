// The cribbage board: a lane a side, and two pegs each that pass each other in turn. It knows no rules.
import { fill, h, svg, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { motion } from "../core/pace.js";
import { settings } from "../core/settings.js";
import { boardBackground, boardText } from "./board-background.js";
import { line, Track } from "./board-track.js";

/** @typedef {import("./board-track.js").Point} Point */
/** @typedef {[number, number]} Pegs The holes of the back peg and the front peg. */
/** @typedef {import("./board-background.js").Box} Box */

const PEG_SIZE = { width: 1.5, height: 1.5 };
/** How far along the track a score may be from its peg, in groups of five holes. */
const SHIFTS = Array.from({ length: 27 }, (_, n) => (n % 2 ? 0.3 : -0.3) * Math.ceil(n / 2));

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  Math.abs(a.point[0] - b.point[0]) < (a.width + b.width) / 2 &&
  Math.abs(a.point[1] - b.point[1]) < (a.height + b.height) / 2;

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
  #targets;
  #track;
  #lanes;
  /** @type {import("./board-background.js").Label[]} */
  #labels = [];
  #drawing = svg("svg", { "aria-hidden": true });

  /**
   * @param {object} options
   * @param {string[]} options.names One for each lane, by side.
   * @param {number} [options.target] 61, 121 or 181.
   * @param {number[]} [options.targets] By side, in place of one target for all.
   * @param {boolean} [options.finishLoses] The last hole is then drawn as one to stay out of.
   * @param {number[]} options.skunkLines
   * @param {boolean | string} [options.upright] Tall rather than wide, or a media query for when.
   */
  constructor(options) {
    this.#options = options;
    this.names = options.names;
    const { upright = false } = options;
    const query = typeof upright === "string" ? matchMedia(upright) : null;
    this.#targets = options.targets ?? options.names.map(() => Number(options.target));
    this.#track = this.#newTrack(query?.matches ?? !!upright);
    this.#lanes = options.names.map(() => ({
      holes: /** @type {Pegs} */ ([0, 0]),
      pegs: [peg(), peg()],
      trail: svg("path", { class: "trail" }),
      score: svg("g", { class: "figure" }),
    }));
    this.element = h("div", { class: "board", role: "img" }, this.#drawing);
    this.#redraw();
    query?.addEventListener("change", () => this.setUpright(query.matches));
    addEventListener("settingschange", () => this.setUpright(this.#track.upright));
  }

  /** @param {boolean} upright */
  setUpright(upright) {
    this.#track = this.#newTrack(upright);
    this.#redraw();
  }

  /** @param {boolean} upright */
  #newTrack(upright) {
    return new Track(this.#targets, { upright, largePrint: settings.largePrint });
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
    this.#placeScores();
    const target = [...new Set(this.#targets)].join(" / ");
    const scores = this.names.map((name, side) => `${name} ${pegs[side][1]}`).join(", ");
    this.element.ariaLabel = t("The board, to {target}: {scores}", { target, scores });
  }

  #redraw() {
    const [width, height] = this.#track.size;
    const pieces = /** @type {const} */ (["trail", "score", "pegs"]).flatMap((part) =>
      this.#lanes.map((lane, side) => svg("g", { class: `side-${side + 1}` }, lane[part])),
    );
    const { parts, labels } = boardBackground(this.#track, this.#options.skunkLines);
    this.#labels = labels;
    fill(this.#drawing, parts, pieces);
    update(this.#drawing, { viewBox: `0 0 ${width} ${height}` });
    update(this.element, {
      class: [
        "board",
        this.#track.upright && "upright",
        this.#options.finishLoses && "finish-loses",
      ],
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

  /** Each score goes by its front peg, at the first point that is clear of pegs and other scores. */
  #placeScores() {
    const track = this.#track;
    const last = this.#lanes.length - 1;
    /** @type {Box[]} */
    const taken = this.#lanes.flatMap(({ holes: [back, front] }, side) =>
      [front ? back : -1, front].map((hole) => ({ point: track.hole(hole, side), ...PEG_SIZE })),
    );
    for (const side of new Set([0, last, ...this.#lanes.keys()])) {
      const { holes, score } = this.#lanes[side];
      const text = `${holes[1]}`;
      const { width, height } = track.scoreSize(text.length);
      const out = track.across(last) + 0.8 + track.thickness({ width, height }) / 2;
      const boxes = SHIFTS.flatMap((shift) =>
        (side < last / 2 ? [-out, out] : [out, -out]).map((across) => {
          const [x, y] = track.point(track.along(holes[1]) + shift, across);
          const [right, bottom] = [track.size[0] - width / 2, track.size[1] - height / 2];
          /** @type {Point} */
          const point = [clamp(x, width / 2, right), clamp(y, height / 2, bottom)];
          return { point, width, height };
        }),
      );
      const box = boxes.find((each) => !taken.some((other) => overlap(each, other))) ?? boxes[0];
      const [x, y] = box.point;
      taken.push(box);
      fill(
        score,
        svg("path", { d: line([track.hole(holes[1], side), box.point]) }),
        svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 }),
        boardText(track, text, { point: box.point, size: track.print.score }),
      );
    }
    // Part of a label beside a score would read as another digit.
    const scores = taken.slice(-this.#lanes.length);
    for (const { element, ...label } of this.#labels) {
      const isCovered = scores.some((box) => overlap(box, label));
      element.classList.toggle("invisible", isCovered);
    }
  }
}
