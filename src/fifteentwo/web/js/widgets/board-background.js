// The part of the board that never moves: lanes, holes, arrows, skunk lines and the finish.
import { svg } from "../core/dom.js";
import { line } from "./board-track.js";

/** @typedef {import("./board-track.js").Track} Track */
/** @typedef {{point: import("./board-track.js").Point, width: number, height: number}} Box */
/** @typedef {Box & {element: SVGElement}} Label */

/**
 * Text is set in a large font and scaled down, because browsers round tiny font sizes. Its width
 * is fixed, so that it fits in any font.
 * @param {Track} track
 * @param {string} text
 * @param {{point: import("./board-track.js").Point, size: number, kind?: string}} look
 */
export function boardText(track, text, { point: [x, y], size, kind }) {
  const { width: textLength } = track.textSize(text.length, 20);
  const transform = `translate(${x} ${y}) scale(${size / 20})`;
  const fit = { "font-size": 20, textLength, lengthAdjust: "spacingAndGlyphs", dy: "0.36em" };
  return svg("text", { class: kind, transform, ...fit }, text);
}

/**
 * Returns all the parts, and apart from them the labels with their places.
 * @param {Track} track
 * @param {number[]} skunkLines The first hole that is safe from a skunk, then from a double one.
 */
export function boardBackground(track, skunkLines) {
  const { target, targets } = track;
  const edge = track.across(targets.length - 1) + 0.6;
  const holes = targets.flatMap((end, lane) =>
    Array.from({ length: end + 1 }, (_, n) => `${line([track.hole(n - 1, lane)])}h0`),
  );
  /** @param {number} along */
  const crossing = (along, over = 0) =>
    line([track.point(along, -edge - over), track.point(along, edge + over)]);
  const fives = Array.from({ length: (target - 1) / 5 + 1 }, (_, group) => group);
  const earlyFinishes = targets.filter((end) => end < target);
  const marked = [...skunkLines, ...earlyFinishes];
  const isFree = (/** @type {number} */ group) => !marked.includes(5 * group + 1);
  const numbered = fives.filter((group) => group && group % 2 === 0 && isFree(group));
  const arrows = fives.filter((group) => group % 4 === 1);
  const finishes = [...new Set(targets)].map((end) => track.hole(end, targets.indexOf(end)));
  /** @type {(text: string, along: number, kind?: string) => Label} */
  const label = (text, along, kind) => {
    const size = track.print.label;
    const box = track.textSize(text.length, size);
    const point = track.beside(track.clearOfBends(along), edge + 0.2 + track.thickness(box) / 2);
    return { point, ...box, element: boardText(track, text, { point, size, kind }) };
  };
  const labels = [
    ...numbered.map((group) => label(`${5 * group}`, group)),
    ...skunkLines.map((safe, n) => label("S".repeat(n + 1), (safe - 1) / 5, "skunk")),
    ...earlyFinishes.map((end) =>
      label(`${end}`, track.along(end), `own-finish side-${targets.indexOf(end) + 1}`),
    ),
  ];
  const parts = [
    ...targets.map((end, lane) =>
      svg("path", { class: `lane side-${lane + 1}`, d: track.path(-1, end, lane) }),
    ),
    svg("path", { class: "fives", d: fives.map((group) => crossing(group)).join("") }),
    svg("path", { class: "holes", d: holes.join("") }),
    ...labels.map(({ element }) => element),
    ...arrows.map((group) => arrow(track, track.clearOfBends(group), edge + 0.8)),
    ...skunkLines.map((safe) =>
      svg("path", { class: "skunk-line", d: crossing((safe - 1) / 5, 0.1) }),
    ),
    ...finishes.map(([cx, cy]) => svg("circle", { class: "finish", cx, cy, r: 0.8 })),
    svg("path", { class: "holes", d: finishes.map((point) => `${line([point])}h0`).join("") }),
  ];
  return { parts, labels };
}

/**
 * @param {Track} track
 * @param {number} along
 * @param {number} distance
 */
function arrow(track, along, distance) {
  /** @type {(ahead: number, aside?: number) => import("./board-track.js").Point} */
  const at = (ahead, aside = 0) => track.beside(along + ahead, distance + aside);
  const d = line([at(-0.12), at(0.12)]) + line([at(0.04, -0.3), at(0.12), at(0.04, 0.3)]);
  return svg("path", { class: "arrow", d });
}
