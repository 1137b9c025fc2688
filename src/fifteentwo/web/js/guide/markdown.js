// A section of a guide or a lesson, with its cards drawn as cards.
import { hrefOf } from "../core/address.js";
import { h } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { cardChips, playingCard } from "../widgets/card.js";
import { countedHand } from "./counted-hand.js";

/** @typedef {import("../api/types.js").Example} Example */

/** @param {import("../api/types.js").Section} section */
export function markdown({ html }) {
  const element = h("div", { class: "prose" });
  // Our own Markdown, rendered by the server with raw HTML switched off.
  element.innerHTML = html;
  for (const link of element.querySelectorAll("a"))
    link.href = hrefOf(link.getAttribute("href") ?? "");
  for (const spot of element.querySelectorAll("[data-cards]")) {
    spot.replaceWith(cardChips(spot.getAttribute("data-cards")?.split(" ") ?? []));
  }
  for (const figure of element.querySelectorAll("figure")) {
    const example = JSON.parse(figure.dataset.example ?? "");
    figure.replaceWith(h("figure", { class: "example felt" }, drawExample(example)));
  }
  return element;
}

/** @param {Example} example */
function drawExample(example) {
  if (example.kind === "show") return countedHand(example);
  return example.kind === "play" ? laidCards(example) : discard(example);
}

/** @param {Extract<Example, {kind: "play"}>} example */
function laidCards({ cards, counts, points }) {
  const steps = cards.map((card, n) =>
    h(
      "li",
      null,
      playingCard(card),
      h("small", null, t("count {count}", { count: counts[n] })),
      points[n] ? h("strong", null, plural("{n} point", "{n} points", points[n])) : null,
    ),
  );
  return h("ol", { class: "laid-in-turn" }, steps);
}

/** @param {Extract<Example, {kind: "discard"}>} example */
function discard({ keep, thrown, own_crib: isOwn }) {
  /** @type {(cards: string[], label: string) => HTMLElement} */
  const group = (cards, label) => {
    const slots = cards.map((card) => h("span", { class: "slot" }, playingCard(card)));
    return h("div", null, h("small", null, label), h("div", { class: "fan" }, slots));
  };
  return h(
    "div",
    { class: "kept-and-thrown" },
    group(keep, t("You keep")),
    group(thrown, isOwn ? t("To your crib") : t("To their crib")),
  );
}
