// One side's score, and the big buttons that peg for it.
import { fill, h, update } from "../core/dom.js";
import { listOf, plural, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";

/** @typedef {import("./board-state.js").BoardState["sides"][number]} Side */

const MOST_ON_PAD = 8;

/**
 * @param {number} most
 * @param {string} name
 * @param {(points: number) => void} onPeg
 */
function pegKeys(most, name, onPeg) {
  return Array.from({ length: most }, (_, index) => index + 1).map((points) => {
    const label = t("Peg {points} for {name}", { points, name });
    const onclick = () => onPeg(points);
    return h("button", { class: "peg-key", type: "button", "aria-label": label, onclick }, points);
  });
}

/**
 * @param {number[]} games The side's, or each of its members'.
 * @param {number | null} length
 */
function gamesText(games, length) {
  if (games.length > 1) return t("{games} games", { games: listOf(games.map(String)) });
  return length
    ? t("{games} of {length} games", { games: games[0], length })
    : plural("{n} game", "{n} games", games[0]);
}

export class Pad {
  #score = h("span", { class: "pad-score" });
  #facts = h("span", { class: "pad-facts" });

  /**
   * @param {Side} side
   * @param {number} highest The most that can be scored at once.
   * @param {(points: number) => void} onPeg
   */
  constructor({ side, name }, highest, onPeg) {
    const label = t("More points for {name}", { name });
    const more = () => {
      const keys = pegKeys(highest, name, (points) => {
        sheet.close();
        onPeg(points);
      });
      const body = h("div", { class: `all-points side-${side}` }, keys);
      const sheet = openSheet({ title: t("Points for {name}", { name }), body });
    };
    this.element = h(
      "section",
      { class: `pad side-${side}`, "aria-label": name },
      h("div", { class: "pad-head" }, h("h2", { translate: "no" }, name), this.#score, this.#facts),
      h(
        "div",
        { class: "pad-keys" },
        pegKeys(MOST_ON_PAD, name, onPeg),
        h(
          "button",
          { class: "peg-key more", type: "button", "aria-label": label, onclick: more },
          "…",
        ),
      ),
    );
  }

  /**
   * @param {Side} side
   * @param {import("./board-state.js").BoardState} state
   */
  show({ score, games, hasCrib, uncounted }, { setup, isOver, tally }) {
    fill(
      this.#score,
      h("b", null, score),
      uncounted && h("small", { title: t("Not on the board yet") }, "+?"),
    );
    const isMatch = setup.match_to || tally.games.some(Boolean);
    fill(
      this.#facts,
      hasCrib && !isOver && h("span", { class: "badge" }, t("Crib")),
      isMatch && h("small", null, gamesText(games, setup.match_to)),
    );
    update(this.element, { "data-crib": hasCrib });
  }
}
