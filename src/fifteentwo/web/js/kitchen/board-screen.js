// The board, a pad for each side, and the tools.
import { button, iconButton } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { ignoreSecondTap } from "../core/double-tap.js";
import { t } from "../core/i18n.js";
import { Board } from "../widgets/board.js";
import { CountSheet } from "./count-sheet.js";
import { headStartText, nextText, resultLines, tapText } from "./messages.js";
import { Pad } from "./pad.js";
import { sendButton } from "./pairing.js";
import { openScoreSheet } from "./score-sheet.js";
import { hasTaps } from "./tap-log.js";

/** @typedef {import("./board-state.js").BoardState} BoardState */

// Keep in step with kitchen.css.
const NARROW = matchMedia("(17rem < width <= 40rem) and (orientation: portrait)");

export class BoardScreen {
  #status = h("p", { class: "kitchen-status", role: "status" });
  #result = h("div", { class: "kitchen-result" });
  #announced = "";
  #state;
  #log;
  #board;
  #pads;
  #undo;
  #deal;

  /**
   * @param {import("./tap-log.js").TapLog} log
   * @param {BoardState} state
   * @param {AbortSignal} signal
   */
  constructor(log, state, signal) {
    this.#log = log;
    this.#state = state;
    this.#board = new Board({
      names: state.sides.map(({ name }) => name),
      targets: state.layout.targets,
      finishLoses: state.layout.finisher_loses,
      skunkLines: state.tally.skunk_lines,
      upright: NARROW.matches,
    });
    this.#board.show(state.pegs, { still: true });
    NARROW.addEventListener("change", () => this.#board.setUpright(NARROW.matches), { signal });
    this.#pads = state.sides.map(
      (side) =>
        new Pad(side, state.layout.highest_count, (points) =>
          log.tap({ kind: "peg", side: side.side, points }),
        ),
    );
    this.#undo = button(t("Undo"), () => log.undo(), { icon: "undo" });
    const pass = () => {
      ignoreSecondTap();
      if (!this.#state.isOver) log.tap({ kind: "next-deal" });
    };
    this.#deal = button(t("Next deal"), pass, { icon: "next" });
    const count = () => new CountSheet(this.#state, (tap) => log.tap(tap));
    this.sheetButton = iconButton("log", t("Score sheet"), () => openScoreSheet(this.#state));
    this.element = h(
      "div",
      { class: "kitchen", "data-sides": state.sides.length, "data-seats": state.seats.length },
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

  /** @param {BoardState} state */
  isFor({ sides }) {
    return sides.every(({ name }, n) => name === this.#state.sides[n].name);
  }

  /** @param {BoardState} state */
  show(state) {
    const { tally, sides, taps, isOver } = state;
    // The result and the keys take each other's place.
    if (isOver !== this.#state.isOver) ignoreSecondTap();
    this.#state = state;
    this.#board.show(state.pegs);
    for (const [n, pad] of this.#pads.entries()) pad.show(sides[n], state);
    update(this.element, { "data-over": isOver });
    update(this.#undo, { "aria-disabled": !hasTaps(this.#log.match) });
    update(this.#deal, { "aria-disabled": isOver });
    const last = taps.length ? tapText(state, taps.length - 1) : headStartText(state);
    const next = isOver ? "" : nextText(state);
    // Replies and retries redraw too, and must not repeat themselves to a screen reader.
    const summary = JSON.stringify([taps.length, last, next, isOver && tally]);
    if (summary === this.#announced) return;
    this.#announced = summary;
    fill(this.#status, last && h("span", null, last), " ", next && h("strong", null, next));
    this.#showResult(state);
  }

  /** @param {BoardState} state */
  #showResult(state) {
    const { next_game: next, match_winner: matchWinner } = state.tally;
    if (!state.isOver || !next) return fill(this.#result);
    const [headline, ...details] = resultLines(state);
    const heading = h("h2", { tabindex: -1 }, headline);
    const again = matchWinner ? t("New match") : t("Next game");
    const { pairing } = this.#log.match;
    const scores = state.sides.map(({ score }) => score);
    fill(
      this.#result,
      heading,
      details.map((line) => h("p", null, line)),
      pairing
        ? sendButton(pairing, scores)
        : button(again, () => this.#log.nextGame(next), { kind: "primary" }),
    );
    // Not the button: a second press of Enter must not dismiss the result.
    heading.focus();
  }
}
