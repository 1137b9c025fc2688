// What goes on the players' name plates: whether they are there, and what they say.
import { h, update } from "../core/dom.js";
import { seatStatus } from "./roster.js";

const BUBBLE_MS = 5000;
const MARKED = ["here", "away", "stand-in"];

/**
 * @param {HTMLElement} plate
 * @param {import("../api/types.js").Seat} seat
 * @param {import("../api/types.js").View} view
 * @param {import("../api/types.js").Presence | null} presence
 */
export function markPlate(plate, seat, view, presence) {
  const { state, words } = seatStatus(seat, view, presence);
  plate.querySelector(".presence")?.remove();
  if (!MARKED.includes(state)) return;
  const props = { class: "presence", role: "img", "aria-label": words, title: words };
  plate.append(h("span", { ...props, "data-presence": state }));
}

/**
 * Floats above the table, so that nothing clips it; it takes no taps.
 * @param {HTMLElement} root
 * @param {HTMLElement} plate
 * @param {number} seat
 * @param {string} words
 */
export function speechBubble(root, plate, seat, words) {
  root.querySelector(`.speech[data-seat="${seat}"]`)?.remove();
  const bubble = h("p", { class: "speech", "data-seat": seat, "aria-hidden": true }, words);
  root.append(bubble);
  const { left, width, top, bottom } = plate.getBoundingClientRect();
  const middle = left + width / 2;
  const x = Math.min(
    Math.max(middle - bubble.offsetWidth / 2, 6),
    innerWidth - bubble.offsetWidth - 6,
  );
  const isAbove = top > innerHeight / 2;
  const y = isAbove ? top - bubble.offsetHeight - 9 : bottom + 9;
  update(bubble, {
    "data-above": isAbove,
    style: { left: `${x}px`, top: `${y}px`, "--tail": `${middle - x}px` },
  });
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}
