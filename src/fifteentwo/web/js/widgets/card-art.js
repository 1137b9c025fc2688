// The pictures on the cards, on a grid of 100 by 140. Indices are drawn, not typeset, so that
// they are as bold and clear on every device.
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

const ROBE = "M-29 58c0-24 9-33 29-36 20 3 29 12 29 36z";
const FACE = "M-12-6h24v13c0 19-24 19-24 0z";
const EYES = "M-7 3a1.7 1.7 0 1 0 .01 0zM6 3a1.7 1.7 0 1 0 .01 0z";

/** Each court's layers, as paint and shape, around the middle of the face. */
const COURTS = /** @type {Record<string, [string, string][] | undefined>} */ ({
  J: [
    ["suit", ROBE],
    ["gold", "M-16-6h32l3 21q-4 5-9 2h-20q-5 3-9-2z"],
    ["paper", "M-15 24l15-6 15 6-6 9-9-6-9 6z"],
    ["skin", FACE],
    ["gold", "M4-15C6-28 16-34 26-33 25-22 17-15 4-13z"],
    ["suit", "M-15-2c-13-12 2-19 16-18 17 1 24 11 14 17z"],
    ["ink", `${EYES}M-4 13q4 2.5 8 0-4 5-8 0z`],
  ],
  Q: [
    ["ink", "M-14-8h28c7 12 2 20 9 32-6 9-40 9-46 0 7-12 2-20 9-32z"],
    ["suit", ROBE],
    ["gold", "M-17 26q17-9 34 0-17 17-34 0z"],
    ["skin", `M-5 15h10l5 9q-10 9-20 0z`],
    ["skin", FACE],
    ["gold", "M-14-3l-5-18 11 7L0-28l8 14 11-7-5 18q-14-5-28 0z"],
    ["suit", "M0-16l3 4.5-3 4-3-4zM-4 14q4-2.5 8 0-4 5-8 0z"],
    ["ink", EYES],
  ],
  K: [
    ["suit", ROBE],
    ["gold", "M-26 35l9-9 6 32h-9zM26 35l-9-9-6 32h9z"],
    ["silver", "M-15-6h30l3 21C14 25 7 32 0 36c-7-4-14-11-18-21z"],
    ["skin", "M-12-6h24v13q-3 7-12 3-9 4-12-3z"],
    ["gold", "M-16-3l-4-24 10 11L0-31l10 15 10-11-4 24z"],
    ["suit", "M-16.7-8h33.4l-.7 5h-32z"],
    ["ink", `${EYES}M-4 16h8q-4 4-8 0z`],
  ],
});

/**
 * @param {string} suit
 * @param {number} x The middle.
 * @param {number} y
 * @param {number} size
 * @param {string} [paint]
 */
function pip(suit, x, y, size, paint = "suit") {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 20})`;
  return svg("path", { class: `paint-${paint}`, d: PIPS[suit], transform });
}

/** @param {string} suit */
export function suitArt(suit) {
  const props = { class: "suit", "data-suit": suit, viewBox: "0 0 20 20", "aria-hidden": true };
  return svg("svg", props, pip(suit, 10, 10, 19));
}

/** @param {string} card */
function face([rank, suit]) {
  const court = COURTS[rank]?.map(([paint, d]) => svg("path", { class: `paint-${paint}`, d }));
  const d = INDICES[rankIndex(rank)];
  return [
    svg("path", { class: "index", d, transform: "translate(10 11) scale(1.05)" }),
    pip(suit, 20.5, 61, 25),
    court
      ? svg("g", { class: "court", transform: "translate(63 72) scale(1.05)" }, court)
      : pip(suit, 61, 99, rank === "A" ? 62 : 56),
    court && pip(suit, 63, 121, 15, "paper"),
  ];
}

function back() {
  return [
    svg("path", { class: "paint-back", d: "M50 42l24 28-24 28-24-28z" }),
    svg("path", { class: "paint-gold", d: "M50 56l4 10 9 4-9 4-4 10-4-10-9-4 9-4z" }),
  ];
}

/** @param {import("../api/types.js").Seen} card */
export function cardArt(card) {
  return svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, card ? face(card) : back());
}
