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
function columns(advice) {
  const { kind, own_crib: isOwn, points_lose: pointsLose } = advice;
  // Where points lose, the engine's total is their negative. The table shows points as they are.
  /** @type {Column} */
  const net = [context("heading", "Net"), ({ points }) => signed(pointsLose ? -points : points)];
  const ranking = rankedBy(advice);
  if (kind === "play") {
    return [
      [t("You peg"), ({ pegs }) => decimal(pegs)],
      [t("They peg"), (option) => decimal(option.opponent_pegs)],
      ranking ?? net,
    ];
  }
  return [
    [context("heading", "Hand"), ({ hand }) => decimal(hand)],
    [context("heading", "Crib"), ({ crib }) => signed(isOwn ? crib : -crib)],
    [context("heading", "Play"), ({ play }) => signed(play)],
    net,
    ...(ranking ? [ranking] : []),
  ];
}

/**
 * @param {Advice} advice
 * @returns {Column | null}
 */
function rankedBy({ options: [best], played_for: playedFor }) {
  if (best.win === null) return null;
  if (playedFor === "game") return [context("heading", "Win"), ({ win }) => percent(win ?? 0, 1)];
  return playedFor === "match"
    ? [context("heading", "Match"), (option) => percent(option.match_win ?? 0, 1)]
    : [context("heading", "Games"), ({ equity }) => signed(equity ?? 0, 3)];
}

/** @param {Advice} advice */
function legend({ kind, options, played_for: playedFor, points_lose: pointsLose }) {
  const figures =
    kind === "discard"
      ? t("Hand, crib and play are average points, for you (+) or for them (−). Net is their sum.")
      : t("The figures are the average points still to come in the play.");
  const overall = {
    game: t("Win is your chance of winning the game."),
    match: t("Match is your chance of winning the match, skunks included."),
    "game-points": t("Games is the game points that you can expect, less theirs."),
  }[playedFor];
  const estimates = pointsLose
    ? t("They are estimates, and less is better.")
    : t("They are estimates.");
  return `${figures} ${options[0].win === null ? estimates : overall}`;
}

/**
 * @param {Advice} advice
 * @param {Option} option
 */
function results({ played_for: playedFor }, { win, skunk, skunked }) {
  if (playedFor === "game") return null;
  const [wins, skunks, loses] = [win, skunk, skunked].map((chance) => percent(chance ?? 0, 1));
  const values = { wins, skunks, loses };
  return h(
    "small",
    null,
    t("You win {wins}, skunk them {skunks}, and are skunked {loses}.", values),
  );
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
    if (opens) body.append(explanation(advice, option, shown.length + 1));
    else body.lastElementChild?.remove();
    if (opener) update(opener, { "aria-expanded": opens });
  };
  if (opener) row.addEventListener("click", toggle);
  if (opener && isOpen) toggle();
  return body;
}

/**
 * @param {Advice} advice
 * @param {Option} option
 * @param {number} width
 */
function explanation(advice, option, width) {
  const { reasons = [], spread = [], keep } = option;
  const why = [paragraph(reasons), results(advice, option)];
  const kept = h("p", null, h("strong", null, t("You keep")), " ", cardChips(keep));
  const parts = spread.length ? [kept, ...why, spreadTable(spread)] : why;
  return h(
    "tr",
    { class: "explanation" },
    h("td", { colspan: width }, h("div", { class: "stack" }, parts)),
  );
}
