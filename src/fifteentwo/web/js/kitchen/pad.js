// One side's score, and the big buttons that peg for it.
import { fill, h, update } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";

/** @typedef {import("./board-state.js").BoardState["sides"][number]} Side */

const MOST_ON_PAD = 8;
const MOST_IN_SHEET = 29;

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

export class Pad {
  #score = h("span", { class: "pad-score" });
  #facts = h("span", { class: "pad-facts" });

  /**
   * @param {Side} side
   * @param {(points: number) => void} onPeg
   */
  constructor({ side, name }, onPeg) {
    const label = t("More points for {name}", { name });
    const more = () => {
      const keys = pegKeys(MOST_IN_SHEET, name, (points) => {
        sheet.close();
        onPeg(points);
      });
      const body = h("div", { class: `all-points side-${side}` }, keys);
      const sheet = openSheet({ title: t("Points for {name}", { name }), body });
    };
    this.element = h(
      "section",
      { class: `pad side-${side}`, "aria-label": name },
      h("div", { class: "pad-head" }, h("h2", null, name), this.#score, this.#facts),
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
  show({ score, games, hasCrib, unsent, uncounted }, { setup, isOver, tally }) {
    const signed = `${unsent < 0 ? "−" : "+"}${Math.abs(unsent)}`;
    const waiting = `${unsent ? signed : ""}${uncounted ? "+?" : ""}`;
    fill(
      this.#score,
      h("b", null, score),
      waiting && h("small", { title: t("Not on the board yet") }, waiting),
    );
    const won = setup.match_to
      ? t("{games} of {length} games", { games, length: setup.match_to })
      : plural("{n} game", "{n} games", games);
    const isMatch = setup.match_to || tally.games.some(Boolean);
    fill(
      this.#facts,
      hasCrib && !isOver && h("span", { class: "badge" }, t("Crib")),
      isMatch && h("small", null, won),
    );
    update(this.element, { "data-crib": hasCrib });
  }
}
