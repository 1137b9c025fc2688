// The classic deck: as many pips as the rank, double-ended courts, and an index at each end.
import { svg } from "../core/dom.js";
import { painted, pip, pipShape, rankShape } from "./card-shapes.js";

/**
 * The heights of the pips in the two outer columns and in the middle one, from the card's centre.
 * @type {Record<string, [number[], number[]]>}
 */
const COLUMNS = {
  2: [[], [-42, 42]],
  3: [[], [-42, 0, 42]],
  4: [[-42, 42], []],
  5: [[-42, 42], [0]],
  6: [[-42, 0, 42], []],
  7: [[-42, 0, 42], [-21]],
  8: [
    [-42, 0, 42],
    [-21, 21],
  ],
  9: [[-48, -16, 16, 48], [0]],
  T: [
    [-48, -16, 16, 48],
    [-32, 32],
  ],
};

/** By the number of pips in an outer column. */
const PIP_SIZES = /** @type {Record<number, number>} */ ({ 0: 27, 2: 22, 3: 21, 4: 18.5 });

const FRAME = "M-25-64H44V18H25V64H-44V-18H-25z";
const ROBE = "M-40 .3C-39-10-28-17-11-22H13C29-18 39-10 40 .3z";
const FEATURES =
  "M-7.5-42.5q2.5-1.6 5 0M1-42.5q3-1.8 6 0M-7-39.6q2-1.4 4 0M1.6-39.6q2.4-1.5 4.8 0M-2-41l-1.6 6.5 3 .6";
const PUPILS = "M-5.3-40a1 1 0 1 0 .01 0zM3.4-40a1 1 0 1 0 .01 0z";
const HAND = "M27-13c0-4 9-4 9 0v4c0 4-9 4-9 0zM31-12.5h5M31-10h5";

/** The upper half of each court, around the card's centre. */
const COURTS = /** @type {Record<string, [string, string][] | undefined>} */ ({
  J: [
    ["robe", ROBE],
    ["trim", "M-11-22H13L17 .3H-17z"],
    [
      "gold-line",
      "M3-19l9 19M9-20l6 13M3-12l8-8M6-6l8-8M-15-6l6 6M-16 0l4-5M-34-3l8-10M-28 0l8-15M22-15l3 15",
    ],
    ["gold", "M-21-18l8-4L5.5 .3h-11z"],
    ["studs", "M-15-17.5L0 0"],
    ["gold", "M-11-48c-3 8-2 12-4 16-1 6 8 7 9 2H8c2 7 12 5 10-2-3-4-3-9-5-16z"],
    ["line", "M11-44q0 8 3 12 0 3-3 1M-11-40q0 5-1.5 8"],
    ["paper", "M-7-29H8l7 7-8 5-6-5-6 5-8-5z"],
    ["skin", "M-9-48H9v11C9-31 4-26.5-1-26.5S-9-32-9-37z"],
    ["paper", "M6-55C12-63 21-63 26-58c-4 0-4 3-8 2-1 3-4 2-7 4z"],
    ["robe", "M-12-49c-9-5-4-11 8-11 13 0 21 5 17 11z"],
    ["gold", "M-12-50.5H13v4.5q-12-2-25 0z"],
    ["line", `${FEATURES}M-4-31q3 1 6-.3`],
    ["ink", PUPILS],
    ["gold", "M30.3-48h2.4V-2h-2.4z"],
    ["silver", "M31.5-61l3 9-1.5 3q5 0 8-4c2 5 2 9 0 14q-3-4-8-4h-3l-5-3 5-3-1.5-3z"],
    ["skin", HAND],
  ],
  Q: [
    ["trim", "M-11-50C-18-42-16-30-21-19H24C17-30 20-42 12-50z"],
    ["robe", ROBE],
    ["gold", "M-20-19l8-3H14l8 3C19-8 10-4 9 .3H-9C-10-4-18-8-20-19z"],
    ["trim", "M-13-21H15C13-12 4-7 3 .3H-3C-4-7-11-12-13-21z"],
    ["studs", "M-16-18C-14-10-7-6-6 0M18-18C16-10 7-6 6 0"],
    ["gold-line", "M-34-2q1-7 7-7 4 2 0 4M-24 0q-1-8 4-8 4 2 0 4M16-1q2-7 7-7"],
    ["gold", "M-10-50c-5 8-1 14-5 22 1 5 6 5 8 2H8c3 4 8 2 8-2-4-8 1-14-5-22z"],
    ["skin", "M-4-30H5q0 7 7 8C8-11-6-11-10-22q6-1 6-8z"],
    ["skin", "M0-48q3 4 8.5 5v6C8-31 3-27-1-27S-8.5-32-8.5-37v-6Q-3-44 0-48z"],
    ["studs", "M-5.5-22q6.5 6.5 13 0"],
    ["gold", "M-11-48l-3-10 6 4 2-6 3.5 4L.5-62l3 6L7-60l2 6 6-4-3 10q-11.5-3-23 0z"],
    ["red", "M.5-55.5l1.8 2.3L.5-51l-1.8-2.2zM-4-31q2.5-1.5 5.5 0-2.5 2.2-5.5 0z"],
    ["line", `${FEATURES}M11-42q-.5 8 2 14M-10.5-40q0 7-1.5 12`],
    ["ink", PUPILS],
    ["green", "M31-36h1.2v12q2-6 8-6-1 7-8 9V-4H31v-21q-7-1-8-7 6 0 8 5z"],
    [
      "red",
      "M28.8-47c-3-7 8.5-7 5.5 0 7-3 9 7 1.5 6.5 5 6-4 10-4.3 3-.3 7-9.3 3-4.3-3-7.5.5-5.5-9.5 1.6-6.5z",
    ],
    ["gold", "M31.5-45a2.5 2.5 0 1 0 .01 0z"],
    ["skin", HAND],
  ],
  K: [
    ["robe", ROBE],
    ["trim", "M-12-22H14L9 .3H-9z"],
    ["gold-line", "M-8-11l8 6 9-6M-6-4l6 4 6-4M-35-2l5-8 3 8 3-10M23-13l2 11"],
    [
      "paper",
      "M-24-17l12-6c0 9 3 16 5 23.3H-18C-19-7-22-12-24-17zM25-17l-11-6c0 9-4 16-7 23.3H18C19-7 23-12 25-17z",
    ],
    [
      "ink",
      "M-17-18l1.3 4h-2.6zM-14-11l1.3 4h-2.6zM-12.5-4.5l1.3 4h-2.6zM18.5-18l1.3 4h-2.6zM15-11l1.3 4h-2.6zM12.5-4.5l1.3 4h-2.6z",
    ],
    ["silver", "M-11-48c-3 8-2 13-5 18-1 6 7 8 9 3H8c2 6 12 4 10-3-3-5-3-10-6-18z"],
    ["skin", "M-9-48H9v18H-9z"],
    ["silver", "M-9-37q2 5 8 4 7 1 10-4c2 10-3 18-9 23-7-5-11-13-9-23z"],
    ["paper", "M-1.5-33.5c4-1 6 2 9 2-2 4-7 2-9 0-2 2-6 4-8 0 3 0 4-3 8-2z"],
    [
      "line",
      `${FEATURES}M-3-28.5h4M-5-26q0 4 2 7M0-25v8M4.5-27q0 5-1.5 8M11.5-44q0 9 3 14 0 3-3 2M-11.5-40q0 6-2 10`,
    ],
    ["ink", PUPILS],
    ["red", "M-11-50c-2-12 25-12 23 0z"],
    ["gold", "M-11-46l-5-14 7 6 3-3 3 3L.5-62 4-54l3-3 3 3 7-6-5 14q-11.5-2-23 0z"],
    ["studs", "M-8-49.5q8.5-1.5 18 0"],
    ["silver", "M31.5-61l3 6v35h-6v-35zM31.5-55v35"],
    ["gold", "M23-21h17v3.5h-7V-5c3 5-6 5-3 0v-12.5h-7z"],
    ["skin", HAND],
  ],
});

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
  if (rank === "A") return [pip(suit, 0, 0, suit === "S" ? 58 : 46)];
  const [outer, middle] = COLUMNS[rank];
  const size = PIP_SIZES[outer.length];
  /** @type {(x: number, y: number) => SVGElement} */
  const at = (x, y) => pip(suit, x, y, y > 0 ? -size : size);
  return [...outer.flatMap((y) => [at(-15, y), at(15, y)]), ...middle.map((y) => at(0, y))];
}

/** @param {string} card */
export function classicPicture([rank, suit]) {
  const court = COURTS[rank];
  const halves = [0, 180].map(
    (turn) => court && svg("g", { transform: `rotate(${turn})` }, painted(court)),
  );
  return [
    svg(
      "g",
      { transform: "translate(50 70)" },
      court ? svg("g", { class: "court" }, painted([["frame", FRAME]]), halves) : pips(rank, suit),
    ),
    svg(
      "g",
      { transform: "rotate(180 50 70)" },
      svg("path", { class: "far-index", d: rankShape(rank) }),
      svg("path", { class: "index-pip", d: pipShape(suit) }),
    ),
  ];
}
