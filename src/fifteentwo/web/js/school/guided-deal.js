// The guided first deal: the real table, with a teacher who stops it at each new rule.
import { ApiError, requestWithRetry } from "../api/request.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, iconButton } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { setTitle } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { announce, toastError } from "../core/notices.js";
import { readStored, writeStored } from "../core/storage.js";
import { openGuide } from "../guide/guide.js";
import { TableController } from "../table/controller.js";
import { unlessRepeated } from "../table/presses.js";
import { withCards } from "../teach/words.js";
import { finishLesson, playAgainst } from "./links.js";

/** @typedef {import("../api/types.js").Action} Action */
/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {import("../api/types.js").Remark} Remark */
/** @typedef {{actions: Action[], seen: number}} Position `seen` is the last event that was explained. */

const STORAGE_KEY = "guided-deal";
/** @type {Position} */
const START = { actions: [], seen: 0 };

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { signal }) {
  root.className = "felt";
  setTitle(t("Your first deal"));
  const { actions, seen } = readStored(STORAGE_KEY, START);
  const deal = new GuidedDeal(root, signal);
  await deal.open(actions, seen).catch((error) => {
    // Start again if the server refuses the stored position.
    if (!(error instanceof ApiError) || error.isTransient) throw error;
    return deal.open([]);
  });
}

class GuidedDeal {
  /** @type {Action[]} */
  #actions = [];
  /** @type {import("../api/types.js").GuidedDeal | null} */
  #deal = null;
  /** @type {TableController | null} */
  #stage = null;
  #root;
  #signal;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.#root = root;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#stage?.close());
  }

  /**
   * Draws the table as it was after these actions.
   * @param {Action[]} actions
   * @param {number} [seen] Left out, no event is played again.
   */
  async open(actions, seen) {
    const { view } = await this.#fetch(actions);
    this.#stage?.close();
    this.#stage = new TableController(this.#root, {
      act: (action) => this.#act(action),
      onTable: ({ slots }) => this.#fillBar(slots),
      onEvent: ({ kind }) => kind !== "pegged" && this.#showRemark(null),
      afterEvent: (event) => this.#explain(event),
      onIdle: () => this.#prompt(),
      onBusy: () => this.#showRemark(null),
    });
    this.#storePosition(seen ?? view.last_event);
    this.#stage.update(view, view.events, seen ?? view.last_event);
  }

  get #table() {
    return /** @type {import("../table/table.js").Table} */ (this.#stage?.table);
  }

  /** @param {Action[]} actions */
  async #fetch(actions) {
    const body = { cut: actions.length > 0, moves: actions.slice(1) };
    /** @type {import("../api/types.js").GuidedDeal} */
    const deal = await requestWithRetry("/api/school/deal", { body, signal: this.#signal });
    this.#actions = actions;
    this.#deal = deal;
    return deal;
  }

  /** @param {number} seen */
  #storePosition(seen) {
    writeStored(STORAGE_KEY, { actions: this.#actions, seen });
  }

  /** @param {Action} action */
  async #act(action) {
    const seen = this.#deal?.view.last_event ?? 0;
    const { view } = await this.#fetch([...this.#actions, action]);
    this.#storePosition(seen);
    const events = view.events.filter(({ n }) => n > seen);
    this.#stage?.update(view, events);
  }

  /** @param {import("../table/table.js").Table["slots"]} slots */
  #fillBar({ lead, title, tools }) {
    const startAgain = asyncHandler(() => this.open([]));
    fill(lead, iconButton("back", t("Back"), "/learn"));
    fill(title, h("h1", null, t("Your first deal")));
    fill(
      tools,
      iconButton("again", t("Start again"), startAgain),
      iconButton("help", t("Rules and scoring"), asyncHandler(openGuide)),
    );
  }

  /** @param {Remark | null} remark */
  #showRemark(remark) {
    const words = remark && h("p", { class: "teacher" }, withCards(remark.text));
    fill(this.#table.slots.panel, words);
    if (remark) announce(remark.text);
  }

  /** @param {TableEvent} event */
  async #explain(event) {
    const table = this.#table;
    // The remark replaces the count, so wait until that has been read.
    if (event.kind === "shown") await this.#waitForContinue();
    for (const remark of this.#deal?.remarks[event.n] ?? []) {
      this.#showRemark(remark);
      if (event.kind === "shown" && !event.crib) {
        // The table now waits by itself. Its “count again” is shown where the remark is.
        const when = { once: true, capture: true };
        return table.moves.controls.addEventListener("click", () => this.#showRemark(null), when);
      }
      table.mark({ lit: remark.cards });
      await this.#waitForContinue(remark.take_back);
      table.mark({});
      this.#showRemark(null);
    }
    this.#storePosition(event.n);
  }

  async #waitForContinue(mayTakeBack = false) {
    const table = this.#table;
    const takeBack = asyncHandler(() => this.open(this.#actions.slice(0, -1)));
    await new Promise((resolve) => {
      const forward = button(
        t("Continue"),
        unlessRepeated(() => resolve(null)),
        { kind: "primary" },
      );
      const other = mayTakeBack ? [button(t("Choose again"), takeBack)] : [];
      table.moves.prompt("continue", [forward, ...other]);
    });
    table.offer(null);
  }

  #prompt() {
    const { view, prompt } = /** @type {import("../api/types.js").GuidedDeal} */ (this.#deal);
    this.#showRemark(prompt);
    this.#table.mark({ advised: prompt.cards });
    if (view.actions.length) return;
    this.#table.caption.write();
    writeStored(STORAGE_KEY, START);
    finishLesson("deal").catch(toastError);
    const play = asyncHandler(() => playAgainst("beginner"));
    this.#table.moves.prompt("finished", [
      button(t("Play a game"), play, { kind: "primary" }),
      button(t("Next lesson"), "/learn/counting"),
    ]);
  }
}
