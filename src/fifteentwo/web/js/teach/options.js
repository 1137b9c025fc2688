// Every option of one choice with its figures. A row opens into its reasons and its spread.
import { h, update } from "../core/dom.js";
import { context, decimal, percent, t } from "../core/i18n.js";
import { cardChips } from "../widgets/card.js";
import { spreadTable } from "./spread.js";
import { gradeSign, paragraph, signed } from "./words.js";

/** @typedef {import("../api/types.js").Advice & {chosen?: string[]}} Advice */
/** @typedef {import("../api/types.js").Option} Option */
/** @typedef {[head: string, figure: (option: Option) => string]} Column */

/**
 * @param {Advice} advice
 * @param {{open?: boolean}} [options] Opens the best option's row.
 */
export function optionsTable(advice, { open = false } = {}) {
  const shown = columns(advice);
  const first = advice.kind === "discard" ? context("heading", "Throw") : context("heading", "Lay");
  const heads = [first, ...shown.map(([head]) => head)];
  const bodies = advice.options.map((option, n) => optionRows(advice, option, shown, open && !n));
  return h(
    "div",
    { class: "choices" },
    h(
      "table",
      { class: "figures", "aria-label": t("Every option") },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      bodies,
    ),
    h("small", null, legend(advice)),
  );
}

/**
 * @param {Advice} advice
 * @returns {Column[]}
 */
function columns({ kind, own_crib: isOwn, options }) {
  /** @type {Column} */
  const overall =
    options[0].win === null
      ? [t("In all"), ({ points }) => signed(points)]
      : [context("heading", "Win"), ({ win }) => percent(win ?? 0, 1)];
  if (kind === "play") {
    return [
      [t("You peg"), ({ pegs }) => decimal(pegs)],
      [t("They peg"), (option) => decimal(option.opponent_pegs)],
      overall,
    ];
  }
  return [
    [context("heading", "Hand"), ({ hand }) => decimal(hand)],
    [context("heading", "Crib"), ({ crib }) => signed(isOwn ? crib : -crib)],
    [context("heading", "Play"), ({ play }) => signed(play)],
    overall,
  ];
}

/** @param {Advice} advice */
function legend({ kind, options }) {
  const figures =
    kind === "discard"
      ? t("Hand, crib and play are average points, for you (+) or for them (−).")
      : t("The figures are the average points still to come in the play.");
  const overall =
    options[0].win === null
      ? t("With three or four players they are estimates.")
      : t("Win is your chance of winning the game.");
  return `${figures} ${overall}`;
}

/**
 * @param {Advice} advice
 * @param {Option} option
 * @param {Column[]} shown
 * @param {boolean} isOpen
 */
function optionRows(advice, option, shown, isOpen) {
  const isChosen = `${advice.chosen}` === `${option.cards}`;
  const label = [
    gradeSign(option.grade),
    cardChips(option.cards),
    isChosen && h("span", { class: "visually-hidden" }, t("the choice made")),
  ];
  const opener = option.reasons && h("button", { type: "button", "aria-expanded": false }, label);
  const cells = shown.map(([, figure]) => h("td", null, figure(option)));
  const head = h("th", { scope: "row" }, opener ?? h("span", null, label));
  const row = h("tr", { class: ["option", isChosen && "chosen"] }, head, cells);
  const body = h("tbody", null, row);
  const toggle = () => {
    const opens = body.children.length === 1;
    if (opens) body.append(explanation(option, shown.length + 1));
    else body.lastElementChild?.remove();
    if (opener) update(opener, { "aria-expanded": opens });
  };
  if (opener) row.addEventListener("click", toggle);
  if (opener && isOpen) toggle();
  return body;
}

/**
 * @param {Option} option
 * @param {number} width
 */
function explanation({ reasons = [], spread = [], keep }, width) {
  const kept = h("p", null, h("strong", null, t("You keep")), " ", cardChips(keep));
  const parts = spread.length
    ? [kept, paragraph(reasons), spreadTable(spread)]
    : [paragraph(reasons)];
  return h(
    "tr",
    { class: "explanation" },
    h("td", { colspan: width }, h("div", { class: "stack" }, parts)),
  );
}
