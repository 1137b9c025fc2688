// Line icons on a grid of 24.
import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  skip: "M6 5l7 7-7 7M18 5v14",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18.2 6.2a8.2 8.2 0 0 1 0 11.6`,
  silent: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  log: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  undo: "M8 4L3.5 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11h-4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  bulb: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zv13",
  people:
    "M9 5a3.2 3.2 0 1 0 0 6.4A3.2 3.2 0 0 0 9 5zM3 19.5c.3-6.5 11.7-6.5 12 0M16 5.2a3.2 3.2 0 0 1 0 6M18 15c1.8.7 2.9 2.2 3 4.5",
  cards:
    "M10 4h9a1 1 0 0 1 1 1v13a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1V5a1 1 0 0 1 1-1zM6 6.5l-3 1 3.5 13L10 19.5",
  pegs: "M3 16h18v4H3zM8 16v-5M16 16V8M8 7a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM16 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  target: `${RING}M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM12 12h.1`,
  chart: "M4 4v16h16M7.5 15l4-5 3 3L20 6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 16.8h.1`,
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  shield: "M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM9 12l2.2 2.2L15.2 10",
  swap: "M16 3l4 4-4 4M20 7H5M8 13l-4 4 4 4M4 17h15",
  hide: "M3 12c4.5-8 13.5-8 18 0-4.5 8-13.5 8-18 0zM12 9.5a2.5 2.5 0 1 0 .01 0M4 20L20 4",
  computer: "M5 8h14v11H5zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );
}
