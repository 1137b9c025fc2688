// The simple deck: one large pip, or a friendly face.
import { svg } from "../core/dom.js";
import { painted, pip } from "./card-shapes.js";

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

/** @param {string} card */
export function simplePicture([rank, suit]) {
  const court = COURTS[rank];
  if (!court) return [pip(suit, 61, 99, rank === "A" ? 62 : 56)];
  return [
    svg("g", { class: "court", transform: "translate(63 72) scale(1.05)" }, painted(court)),
    pip(suit, 63, 121, 15, "paper"),
  ];
}
