// The board, a pad for each side, and the tools.
import { button, iconButton } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { Board } from "../widgets/board.js";
import { Counter } from "./counter.js";
import { Pad } from "./pad.js";
import { openScoreSheet } from "./score-sheet.js";
import { dealerWords, resultWords, tapWords } from "./words.js";

/** @typedef {import("./standing.js").Standing} Standing */

// Keep in step with kitchen.css.
const NARROW = matchMedia("(max-width: 40rem) and (orientation: portrait)");

export class Kitchen {
  #status = h("p", { class: "kitchen-status", role: "status" });
  #result = h("div", { class: "kitchen-result" });
  #told = "";
  #standing;
  #notebook;
  #board;
  #pads;
  #undo;
  #deal;

  /**
   * @param {import("./notebook.js").Notebook} notebook
   * @param {Standing} standing
   * @param {AbortSignal} signal
   */
  constructor(notebook, standing, signal) {
    this.#notebook = notebook;
    this.#standing = standing;
    this.#board = new Board({
      names: standing.sides.map(({ name }) => name),
      target: standing.setup.target,
      skunkLines: standing.tally.skunk_lines,
      upright: NARROW.matches,
    });
    this.#board.show(standing.tally.pegs, { still: true });
    NARROW.addEventListener("change", () => this.#board.setUpright(NARROW.matches), { signal });
    this.#pads = standing.sides.map(
      (side) => new Pad(side, (points) => notebook.tap({ kind: "peg", side: side.side, points })),
    );
    this.#undo = button(t("Undo"), () => notebook.undo(), { icon: "undo" });
    const pass = () => this.#standing.isOver || notebook.tap({ kind: "deal" });
    this.#deal = button(t("Next deal"), pass, { icon: "next" });
    const count = () => new Counter(this.#standing, (tap) => notebook.tap(tap));
    this.sheetButton = iconButton("log", t("Score sheet"), () => openScoreSheet(this.#standing));
    this.element = h(
      "div",
      { class: "kitchen", "data-sides": standing.sides.length },
      h("div", { class: "kitchen-board" }, this.#board.element),
      h(
        "div",
        { class: "pads" },
        this.#pads.map((pad) => pad.element),
        this.#result,
      ),
      this.#status,
      h(
        "div",
        { class: "kitchen-tools" },
        this.#undo,
        button(t("Count cards"), count, { icon: "cards", kind: "primary" }),
        this.#deal,
      ),
    );
  }

  /** @param {Standing} standing */
  show(standing) {
    const { tally, sides, taps, isOver } = standing;
    this.#standing = standing;
    this.#board.show(tally.pegs);
    for (const [n, pad] of this.#pads.entries()) pad.show(sides[n], standing);
    update(this.element, { "data-over": isOver });
    update(this.#undo, { "aria-disabled": !this.#notebook.canUndo });
    update(this.#deal, { "aria-disabled": isOver });
    // Retries redraw too, and must not repeat themselves to a screen reader.
    const told = JSON.stringify([taps.length, tally, isOver]);
    if (told === this.#told) return;
    this.#told = told;
    const last = taps.length > 0 && h("span", null, tapWords(standing, taps.length - 1));
    fill(this.#status, last, " ", !isOver && h("strong", null, dealerWords(standing)));
    this.#showResult(standing);
  }

  /** @param {Standing} standing */
  #showResult(standing) {
    const { next_game: next, match_winner: matchWinner } = standing.tally;
    if (!standing.isOver || !next) return fill(this.#result);
    const [headline, ...details] = resultWords(standing);
    const heading = h("h2", { tabindex: -1 }, headline);
    const again = matchWinner ? t("New match") : t("Next game");
    fill(
      this.#result,
      heading,
      details.map((line) => h("p", null, line)),
      button(again, () => this.#notebook.nextGame(next), { kind: "primary" }),
    );
    // Not the button: a second press of Enter must not sweep the result away.
    heading.focus();
  }
}
