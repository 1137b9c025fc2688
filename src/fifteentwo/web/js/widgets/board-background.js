// The part of the board that never moves: lanes, holes, arrows, skunk lines and the finish.
import { svg } from "../core/dom.js";
import { line } from "./board-track.js";

/** @typedef {import("./board-track.js").Track} Track */
/** @typedef {{point: import("./board-track.js").Point, width: number, element: SVGElement}} Label */

/**
 * Text is set ten times too large and scaled down, because browsers round tiny font sizes.
 * @param {string} text
 * @param {import("./board-track.js").Point} point
 * @param {number} width It is fixed, so that the text fits in any font.
 * @param {string} [kind]
 */
export function boardText(text, [x, y], width, kind) {
  const size = { textLength: 10 * width, lengthAdjust: "spacingAndGlyphs", dy: "0.36em" };
  return svg("text", { class: kind, transform: `translate(${x} ${y}) scale(0.1)`, ...size }, text);
}

/**
 * Returns all the parts, and apart from them the labels with their places.
 * @param {Track} track
 * @param {number} lanes
 * @param {number[]} skunkLines The first hole that is safe from a skunk, then from a double one.
 */
export function boardBackground(track, lanes, skunkLines) {
  const { target } = track;
  const sides = Array.from({ length: lanes }, (_, lane) => lane);
  const edge = track.across(lanes - 1) + 0.6;
  const holes = sides.flatMap((lane) =>
    Array.from({ length: target + 1 }, (_, n) => `${line([track.hole(n - 1, lane)])}h0`),
  );
  /** @param {number} along */
  const crossing = (along, over = 0) =>
    line([track.point(along, -edge - over), track.point(along, edge + over)]);
  const fives = Array.from({ length: (target - 1) / 5 + 1 }, (_, group) => group);
  const isFree = (/** @type {number} */ group) => !skunkLines.includes(5 * group + 1);
  const numbered = fives.filter((group) => group && group % 2 === 0 && isFree(group));
  const arrows = fives.filter((group) => group % 4 === 1);
  const [x, y] = track.hole(target, 0);
  /** @type {(text: string, along: number, kind?: string) => Label} */
  const label = (text, along, kind) => {
    const width = text.length * (kind ? 0.75 : 0.62);
    const point = track.beside(along, edge + Math.max(0.9, width / 2 + 0.15));
    return { point, width, element: boardText(text, point, width, kind) };
  };
  const labels = [
    ...numbered.map((group) => label(`${5 * group}`, group)),
    ...skunkLines.map((safe, n) => label("S".repeat(n + 1), (safe - 1) / 5, "skunk")),
  ];
  const parts = [
    ...sides.map((lane) =>
      svg("path", { class: `lane side-${lane + 1}`, d: track.path(-1, target, lane) }),
    ),
    svg("path", { class: "fives", d: fives.map((group) => crossing(group)).join("") }),
    svg("path", { class: "holes", d: holes.join("") }),
    ...labels.map(({ element }) => element),
    ...arrows.map((group) => arrow(track, group, edge + 0.8)),
    ...skunkLines.map((safe) =>
      svg("path", { class: "skunk-line", d: crossing((safe - 1) / 5, 0.2) }),
    ),
    svg("circle", { class: "finish", cx: x, cy: y, r: 0.8 }),
    svg("path", { class: "holes", d: `M${x} ${y}h0` }),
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
