// What each throw is worth to either crib, as a coloured table of ranks.
import { requestWithRetry } from "../api/request.js";
import { choice, field } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { decimal, listOf, t } from "../core/i18n.js";
import { showWhileWaiting } from "../core/waiting.js";
import { RANKS, rankIndex } from "../widgets/card-names.js";

/** @typedef {import("../api/types.js").ThrowValues} Values */

const LISTED = 5;
const NAMES = RANKS.map(rankIndex);

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { signal }) {
  const content = frame(root, { title: t("What each throw is worth"), back: "/learn" });
  /** @type {Values} */
  const values = await showWhileWaiting(
    content,
    requestWithRetry("/api/school/throws", { signal }),
  );
  const all = [values.own, values.theirs].flat(2);
  const [least, most] = [Math.min(...all), Math.max(...all)];
  /** @type {keyof Values} */
  let crib = "own";
  const ranks = [4, 9].map((first) => {
    const options = NAMES.map((name, n) => h("option", { value: n, selected: n === first }, name));
    return h("select", { onchange: () => draw() }, options);
  });
  const picture = h("div", { class: "throws" });
  const readout = h("p", { class: "throw-value", role: "status" });
  const extremes = h("div", { class: "stack" });

  /** @type {(row: number, column: number) => HTMLElement} */
  const cell = (row, column) => {
    const value = values[crib][row][column];
    const onclick = () => {
      [ranks[0].value, ranks[1].value] = [`${row}`, `${column}`];
      draw();
    };
    const isChosen = row === Number(ranks[0].value) && column === Number(ranks[1].value);
    const style = { "--heat": (value - least) / (most - least) };
    return h("td", { class: [isChosen && "chosen"], style, onclick }, decimal(value));
  };
  const draw = () => {
    const [row, column] = ranks.map(({ value }) => Number(value));
    const heads = NAMES.map((name) => h("th", { scope: "col" }, name));
    const rows = NAMES.map((name, n) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, name),
        NAMES.map((_, m) => cell(n, m)),
      ),
    );
    const head = h("thead", null, h("tr", null, h("td"), heads));
    fill(picture, h("table", null, head, h("tbody", null, rows)));
    const said = t("{cards}: {own} in your crib, {theirs} in theirs.", {
      cards: `${NAMES[row]}-${NAMES[column]}`,
      own: decimal(values.own[row][column]),
      theirs: decimal(values.theirs[row][column]),
    });
    fill(readout, said);
    fill(extremes, richestAndPoorest(values[crib]));
  };
  /** @type {{value: keyof Values, label: string}[]} */
  const cribs = [
    { value: "own", label: t("Yours") },
    { value: "theirs", label: t("Theirs") },
  ];
  const note = t(
    "These are the engine’s own figures, for the start of a standard game for two, against a strong player’s throws. Add the figure to your hand’s worth when the crib is yours, and subtract it when it is theirs.",
  );
  fill(
    content,
    h("p", null, t("The points that a crib averages when you throw it these two cards.")),
    choice(t("Whose crib"), cribs, crib, (value) => {
      crib = value;
      draw();
    }),
    picture,
    readout,
    h(
      "div",
      { class: "throw-ranks" },
      field(t("One card"), ranks[0]),
      field(t("The other"), ranks[1]),
    ),
    extremes,
    h("small", null, note),
  );
  draw();
}

/** @param {number[][]} table */
function richestAndPoorest(table) {
  const throws = table
    .flatMap((row, n) => row.slice(n).map((value, m) => ({ value, ranks: [n, n + m] })))
    .toSorted((a, b) => b.value - a.value)
    .map(({ ranks }) => ranks.map((rank) => NAMES[rank]).join("\u2011"));
  const [rich, poor] = [throws, throws.toReversed()].map((all) => listOf(all.slice(0, LISTED)));
  return [
    h("p", null, t("Worth most: {throws}.", { throws: rich })),
    h("p", null, t("Worth least: {throws}.", { throws: poor })),
  ];
}
