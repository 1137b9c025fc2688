// Choose the discard, or the card to lay, and hear the coach's verdict.
import { request } from "../api/request.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { context, plural, t } from "../core/i18n.js";
import { showWhileWaiting } from "../core/waiting.js";
import { verdictCard } from "../teach/verdict.js";
import { cardChips, playingCard } from "../widgets/card.js";
import { CardRow } from "../widgets/card-row.js";

/** @typedef {import("../api/types.js").ChoiceExercise} ChoiceExercise */
/** @typedef {(cards: string[], position: string) => Promise<import("../api/types.js").ChoiceAnswer>} Send */

/** @type {Send} */
const sendToDrill = (cards, position) =>
  request("/api/school/drills/choice/answer", { body: { position, cards } });

/**
 * @param {ChoiceExercise} task
 * @param {import("./exercise.js").OnMarked} onMarked
 * @param {Send} [send]
 */
export function choiceExercise(task, onMarked, send = sendToDrill) {
  const { position, hand, pick, unplayable } = task;
  /** @type {string[]} */
  let selected = [];
  const dim = Object.keys(unplayable);
  const status = h("p", { class: "exercise-status bad", role: "status" });

  const answer = asyncHandler(async () => {
    const mark = await showWhileWaiting(choosing, send(selected, position));
    const { chosen, best } = mark.verdict;
    const marks = { selected: chosen, advised: best, dim };
    row.element.replaceWith(new CardRow().show(hand).mark(marks).element);
    status.remove();
    confirm.remove();
    const headline = mark.right ? t("Well chosen.") : t("There was a better choice.");
    onMarked(mark, headline, verdictCard(mark.verdict));
  });
  const label = task.drill === "discard" ? t("Throw to the crib") : t("Lay it");
  const confirm = update(button(label, answer, { kind: "primary" }), { disabled: true });

  /** @param {string} card */
  const onTap = (card) => {
    fill(status, unplayable[card]);
    if (unplayable[card]) return;
    const others = selected.filter((each) => each !== card);
    selected = selected.includes(card) ? others : [...others, card].slice(-pick);
    row.mark({ selected, dim });
    update(confirm, { disabled: selected.length < pick });
  };
  const row = new CardRow({ label: t("Your hand"), onTap }).show(hand).mark({ dim });
  for (const card of dim) {
    row.element.querySelector(`[data-card="${card}"]`)?.setAttribute("aria-disabled", "true");
  }
  const asked = h("p", { class: "question" }, question(task));
  const choosing = h("div", null, asked, row.element, status, confirm);
  return h(
    "div",
    { class: "exercise-table felt" },
    h(
      "div",
      null,
      scorePanels(task),
      task.notes.map((note) => h("small", null, note)),
      task.drill === "play" && playSoFar(task),
    ),
    choosing,
  );
}

/** @param {ChoiceExercise} task */
function question({ drill, own_crib: isOwn, pile }) {
  if (drill === "play") return pile.length ? t("Which card do you lay?") : t("Which do you lead?");
  return isOwn ? t("Which two go to your crib?") : t("Which two go to their crib?");
}

/** @param {ChoiceExercise} task */
function scorePanels({ scores, target, own_crib: isOwn }) {
  const sides = [context("seat", "You"), t("Opponent")].map((name, n) =>
    h(
      "p",
      { class: `side-${n + 1}` },
      h("span", null, name),
      h("strong", null, scores[n], h("small", null, `/${target}`)),
      isOwn === (n === 0) && h("span", { class: "badge" }, context("badge", "Dealer")),
    ),
  );
  return h("div", { class: "exercise-scores" }, sides);
}

/**
 * All that is known in the play: the count under way, and the other cards seen.
 * @param {ChoiceExercise} task
 */
function playSoFar({ plays, pile, count, starter, discards, opponent_gone, opponent_holds }) {
  /** @type {(laid: ChoiceExercise["plays"][number]) => HTMLElement} */
  const laidCard = ({ own, card }) =>
    h(
      "li",
      { class: own ? "side-1" : "side-2" },
      playingCard(card),
      h("small", null, own ? context("laid by", "you") : context("laid by", "them")),
    );
  const earlier = plays.slice(0, plays.length - pile.length);
  /** @param {boolean} isOwn */
  const laidBy = (isOwn) => earlier.filter(({ own }) => own === isOwn).map(({ card }) => card);
  /** @type {[string, string[]][]} */
  const seen = [
    [t("Starter"), starter ? [starter] : []],
    [t("You threw"), discards],
    [t("You laid earlier"), laidBy(true)],
    [t("They laid earlier"), laidBy(false)],
  ];
  const facts = seen
    .filter(([, cards]) => cards.length)
    .map(([label, cards]) => h("li", null, label, " ", cardChips(cards)));
  const holds = plural("They hold {n} card", "They hold {n} cards", opponent_holds);
  return [
    h(
      "ul",
      { class: "facts" },
      facts,
      h("li", null, holds),
      opponent_gone && h("li", null, t("They have said go")),
    ),
    pile.length > 0 &&
      h(
        "div",
        { class: "count-so-far" },
        h("ol", { class: "laid-in-turn" }, plays.slice(earlier.length).map(laidCard)),
        h("p", null, h("strong", null, count), h("small", null, context("the play", "Count"))),
      ),
  ];
}
