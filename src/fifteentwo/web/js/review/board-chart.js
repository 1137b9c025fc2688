// The chance of winning at every pair of scores, with the par holes and this game's path.
import { choice } from "../core/controls.js";
import { fill, h, svg } from "../core/dom.js";
import { percent, t } from "../core/i18n.js";

/** @typedef {import("../api/types.js").BoardChart} BoardChart */

/**
 * @param {BoardChart} board
 * @param {(index: number) => void} goTo
 */
export function boardChart(board, goTo) {
  const plot = h("div");
  /** @param {number} view */
  const draw = (view) => fill(plot, drawing(board, view, goTo));
  const first = board.path.at(-1)?.view ?? 0;
  const views = board.views.map(({ title }, value) => ({ value, label: title }));
  const key = [0, ...board.levels].map((level, n) =>
    h("span", { "data-band": n }, h("span", null, n ? percent(level) : "")),
  );
  draw(first);
  return h(
    "div",
    { class: "panel stack board-chart" },
    choice(t("The chance of winning before a deal"), views, first, draw),
    plot,
    h("div", { class: "board-chart-key", "aria-hidden": true }, key),
    h("small", null, t("Numbers are this game's deals. Dashed lines are the par holes.")),
    h("a", { href: "/learn/endgame" }, t("What par holes are")),
  );
}

/**
 * Scores go up the page, so each is drawn as its negative.
 * @param {BoardChart} board
 * @param {number} view
 * @param {(index: number) => void} goTo
 */
function drawing({ target: size, views, path, end, across, up }, view, goTo) {
  const { title, bands, own_par: ownPar, their_par: theirPar } = views[view];
  const areas = bands.map((band, n) => {
    const edge = band.map((theirs, own) => `${own},${-theirs}`).join(" ");
    return svg("polygon", { "data-band": n + 1, points: `0,0 ${edge} ${size},${-size} ${size},0` });
  });
  const pars = [
    ...ownPar.flatMap((hole) => [
      svg("path", { d: `M${hole} 0v${-size}` }),
      svg("text", { x: hole, dy: "1.1em" }, hole),
    ]),
    ...theirPar.flatMap((hole) => [
      svg("path", { d: `M0 ${-hole}h${size}` }),
      svg("text", { y: -hole, dx: "-1.1em", dy: "0.35em" }, hole),
    ]),
  ];
  const shown = path.filter((point) => point.view === view);
  const stops = shown.map(({ own, theirs, deal, step }) =>
    svg(
      "g",
      { class: "board-chart-deal", onclick: () => goTo(step) },
      svg("circle", { cx: own, cy: -theirs, r: size / 27 }),
      svg("text", { x: own, y: -theirs, dy: "0.35em" }, deal),
    ),
  );
  const line = [...path.map(({ own, theirs }) => [own, theirs]), end];
  const scores = shown.map(
    ({ deal, own, theirs }) => `${t("Deal {deal}", { deal })}: ${own}–${theirs}`,
  );
  return svg(
    "svg",
    {
      viewBox: [-0.12, -1.08, 1.17, 1.21].map((share) => share * size).join(" "),
      "font-size": size / 21,
      role: "img",
      "aria-label": [title, ...scores].join(". "),
    },
    svg("rect", { "data-band": 0, y: -size, width: size, height: size }),
    areas,
    pars,
    svg("text", { x: size / 2, dy: "2.4em" }, `${across} →`),
    svg("text", { class: "board-chart-axis", y: -size, dy: "-0.5em" }, `↑ ${up}`),
    svg("polyline", { points: line.map(([own, theirs]) => `${own},${-theirs}`).join(" ") }),
    stops,
  );
}
