// What is printed on a card, on a grid of 100 by 140. base-cards.css places the index, and hides
// the picture where it could not be seen whole.
import { svg } from "../core/dom.js";
import { settings } from "../core/settings.js";
import { painted, pip, pipShape, rankShape } from "./card-shapes.js";
import { classicPicture } from "./deck-classic.js";
import { simplePicture } from "./deck-simple.js";

const PICTURES = { classic: classicPicture, simple: simplePicture };

/** @param {string} suit */
export function suitArt(suit) {
  const props = { class: "suit", "data-suit": suit, viewBox: "0 0 20 20", "aria-hidden": true };
  return svg("svg", props, pip(suit, 10, 10, 19));
}

/** @param {string} card */
function face(card) {
  return [
    svg("g", { class: "picture" }, PICTURES[settings.deck](card)),
    svg("path", { class: "index", d: rankShape(card[0]) }),
    svg("path", { class: "index-pip", d: pipShape(card[1]) }),
  ];
}

function back() {
  return painted([
    ["back", "M50 42l24 28-24 28-24-28z"],
    ["gold", "M50 56l4 10 9 4-9 4-4 10-4-10-9-4 9-4z"],
  ]);
}

/** @param {import("../api/types.js").Seen} card */
export function cardArt(card) {
  const props = { viewBox: "0 0 100 140", "data-deck": settings.deck, "aria-hidden": true };
  return svg("svg", props, card ? face(card) : back());
}
