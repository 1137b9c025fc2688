// The ranks and pips that both decks are drawn with. Ranks are drawn, not typeset, so that they
// are as bold and clear on every device.
import { svg } from "../core/dom.js";
import { rankIndex } from "./card-names.js";

/** Strokes in a box of 20 by 28. @type {Record<string, string>} */
const INDICES = {
  A: "M0 28L10 0l10 28M3.5 20h13",
  2: "M1.5 6.5C2.5-2.2 18.5-2.2 18.5 7.5c0 7-11 11-17 20.5H19",
  3: "M2 0h15.5L8.5 11c13-1.5 13.5 17.3 1 17.3-4 0-7-1.8-8.5-5",
  4: "M15 28V0L0 20h20.5",
  5: "M17.5 0H4L2.5 13c7-5.5 16.5-2 16.5 6.5C19 30 4 31 1 23.5",
  6: "M14 0C7 3 1.2 10 1.2 19.5a8.8 8.8 0 1 0 17.6 0 8.8 8.8 0 1 0-17.6 0",
  7: "M1 0h18L7 28",
  8: "M10 12.6a7.3 6.4 0 1 1 .01 0 8.8 7.8 0 1 1-.02 0",
  9: "M6 28c7-3 12.8-10 12.8-19.5a8.8 8.8 0 1 0-17.6 0 8.8 8.8 0 1 0 17.6 0",
  10: "M-2 3l4-3v28M10.5 7a7 7 0 0 1 14 0v14a7 7 0 0 1-14 0z",
  J: "M8 0h9v20.5c0 10.3-15.5 10.3-15.5 0",
  Q: "M0 10a10 10 0 0 1 20 0v8a10 10 0 0 1-20 0zM11.5 20l9.5 10",
  K: "M2 0v28M18.5 0L2 17M8.5 11L19.5 28",
  V: "M0 0l10 28L20 0",
  D: "M2 0v28h5c17.5 0 17.5-28 0-28z",
  R: "M2 28V0h8c11 0 11 15.5 0 15.5H2M11 15.5L19 28",
};

/** Shapes in a box of 20 by 20. @type {Record<string, string>} */
const PIPS = {
  C: "M10 0a4.7 4.7 0 0 1 3.7 7.6 4.7 4.7 0 1 1-2.8 6.2c.1 2.7.8 4.6 2.6 6.2h-7c1.8-1.6 2.5-3.5 2.6-6.2a4.7 4.7 0 1 1-2.8-6.2A4.7 4.7 0 0 1 10 0z",
  D: "M10-.5Q13.5 5.5 18.5 10 13.5 14.5 10 20.5 6.5 14.5 1.5 10 6.5 5.5 10-.5z",
  H: "M10 20C7.5 15.5.3 11.5.3 6 .3-.3 8.3-1.3 10 4.8c1.7-6.1 9.7-5.1 9.7 1.2 0 5.5-7.2 9.5-9.7 14z",
  S: "M10-.3c2.5 4.5 9.2 7.3 9.2 12.1 0 4.8-6.2 5.8-8.4 2 .2 2.8.9 4.6 2.7 6.2h-7c1.8-1.6 2.5-3.4 2.7-6.2C7 17.6.8 16.6.8 11.8.8 7 7.5 4.2 10-.3z",
};

/** @param {string} rank */
export function rankShape(rank) {
  return INDICES[rankIndex(rank)];
}

/** @param {string} suit */
export function pipShape(suit) {
  return PIPS[suit];
}

/**
 * @param {string} suit
 * @param {number} x The middle.
 * @param {number} y
 * @param {number} size Negative for one that is upside down.
 * @param {string} [paint]
 */
export function pip(suit, x, y, size, paint = "suit") {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 20})`;
  return svg("path", { class: `pip paint-${paint}`, d: PIPS[suit], transform });
}

/** @param {[string, string][]} layers Each a paint of base-cards.css and a shape, from the back. */
export function painted(layers) {
  return layers.map(([paint, d]) => svg("path", { class: `paint-${paint}`, d }));
}
