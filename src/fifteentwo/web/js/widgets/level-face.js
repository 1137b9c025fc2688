// A face for each of the computer's levels, on a grid of 40.
import { svg } from "../core/dom.js";

const INK = "#2a1c14";
const SHOULDERS = "M5 40c1-7 7-9 15-9s14 2 15 9z";
const HEAD = "M11 18a9 9 0 0 1 18 0c3 0 3 5 0 5-1 12-17 12-18 0-3 0-3-5 0-5z";
const EYES = "M16 19.5a1.3 1.5 0 1 0 .01 0zM24 19.5a1.3 1.5 0 1 0 .01 0z";
const SMILE = "M16.5 26q3.5 2 7 0-3.5 4.5-7 0z";

/** Layers from the back, as colour and shape. A colour after "~" is a line. */
const FACES = /** @type {Record<string, [string, string][] | undefined>} */ ({
  beginner: [
    ["#bfe6f5", "M0 0h40v40H0z"],
    ["#f2a33c", SHOULDERS],
    ["#f9d2ae", HEAD],
    ["#b4571f", "M10 15h20v5l-3-3-3 1-2-2-4 2-2-2-6 4z"],
    ["#2f8f56", "M10 15c0-13 20-13 20 0l7 .5c1 3-8 2-12 1z"],
    ["#f09c86", "M13.5 23a1.8 1.4 0 1 0 .01 0zM26.5 23a1.8 1.4 0 1 0 .01 0z"],
    [INK, `${EYES}M16.5 25.5h7c0 5-7 5-7 0z`],
  ],
  casual: [
    ["#8fdccb", "M0 0h40v40H0z"],
    ["#3b2417", "M10 14h20c3 8 5 16 0 18H10c-5-2-3-10 0-18z"],
    ["#ec6a5a", SHOULDERS],
    ["#c98d5f", HEAD],
    ["#fbe39a", "M12 12c0-10 16-10 16 0 14 5 4 5-8 4-12 1-22 1-8-4z"],
    ["#ec6a5a", "M12.3 10h15.4l.3 2.6H12z"],
    [INK, `M12 18.5h16c0 7-7 6-7.4 1.5h-1.2c-.4 4.5-7.4 5.5-7.4-1.5z${SMILE}`],
  ],
  club: [
    ["#f4d58d", "M0 0h40v40H0z"],
    ["#3f6b4a", SHOULDERS],
    ["#fff", "M14 31h12l-6 8z"],
    ["#f3c29b", HEAD],
    ["#7b6a58", "M10 17C3 9 14 6 21 6s16 4 9 11z"],
    ["#54473a", "M10 16q10-6 20 0l-1 2q-9-2-18 0z"],
    ["#6b4226", "M20 24c3-2 6 0 7 3q-4 1-7-1-3 2-7 1c1-3 4-5 7-3z"],
    [INK, EYES],
  ],
  expert: [
    ["#d5c4f0", "M0 0h40v40H0z"],
    ["#2c3e73", SHOULDERS],
    ["#fff", "M14 31h12l-2 6-4-3-4 3z"],
    ["#a96f48", HEAD],
    [INK, "M10 20C8 11 13 8 16 8c-2-8 10-8 8 0 3 0 8 3 6 12q-3-6-10-7-7 1-10 7z"],
    ["#fff9", "M15.7 17.5a3.4 3.4 0 1 0 .01 0zM24.3 17.5a3.4 3.4 0 1 0 .01 0z"],
    ["~#ffdd57", "M19.1 21a3.4 3.4 0 1 0 0 .01h1.8a3.4 3.4 0 1 0 0-.01"],
    [INK, `${EYES}M17 27q3 1 6-.5-2 3.5-6 .5z`],
  ],
  master: [
    ["#7c1f2e", "M0 0h40v40H0z"],
    ["#1f1b2b", SHOULDERS],
    ["#efc3a0", HEAD],
    [
      "#f4f2ee",
      "M10.5 21c3 5 6 2 9.5 2.5 3.5-.5 6.5 2.5 9.5-2.5 1 9-3 14-9.5 18-6.5-4-10.5-9-9.5-18zM13 18l5-1 .5 2zM27 18l-5-1-.5 2z",
    ],
    ["#f6c445", "M11 15L8.5 5l6 4L20 2.5 25.5 9l6-4L29 15q-9-2-18 0z"],
    ["#c4232f", "M20 8l1.6 2.2L20 12.4l-1.6-2.2z"],
    [INK, `${EYES}M17.5 27.5h5q-2.5 2.2-5 0z`],
  ],
});

/** @param {string} level */
export function levelFace(level) {
  const layers = (FACES[level] ?? []).map(([colour, d]) =>
    svg(
      "path",
      colour[0] === "~" ? { d, fill: "none", stroke: colour.slice(1) } : { d, fill: colour },
    ),
  );
  const props = { class: "level-face", "data-level": level, viewBox: "0 0 40 40" };
  return svg("svg", { ...props, "aria-hidden": true }, layers);
}
