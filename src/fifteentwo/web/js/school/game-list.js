// The player's finished games, latest first. Each opens its review.
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { context, listOf, locale, plural, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";

/** @typedef {import("../api/types.js").PastGame} PastGame */

const AT_A_TIME = 8;

/** @param {string} time */
export function day(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}

/** @param {{table: string, game: number}} game */
export function reviewAddress({ table, game }) {
  return `/review/${table}/${game}`;
}

/** @param {PastGame[]} history */
export function gameList(history) {
  const unlisted = history.toReversed();
  const list = h("ol", { class: "past-games" });
  const listMore = () => {
    const lines = unlisted.splice(0, Math.max(AT_A_TIME, list.children.length)).map(line);
    list.append(...lines.map((link) => h("li", null, link)));
    more.hidden = !unlisted.length;
    return lines[0];
  };
  const more = button(t("Show earlier games"), () => listMore().focus());
  listMore();
  return [list, more];
}

/** @param {PastGame} game */
function line(game) {
  const { won, skunk, scores, against, errors } = game;
  const facts = [
    day(game.finished),
    skunk > 0 && (skunk > 1 ? context("past game", "double skunk") : context("past game", "skunk")),
    game.resigned && !game.timed_out && context("past game", "resigned"),
    game.timed_out && context("past game", "on time"),
    game.practice && context("past game", "practice"),
    game.same_cards && context("past game", "same cards"),
    errors ? plural("{n} error", "{n} errors", errors) : t("no errors"),
    game.level && t("your level: {level}", { level: game.level }),
  ];
  return h(
    "a",
    { href: reviewAddress(game) },
    h(
      "span",
      { class: "past-result" },
      h("strong", { class: won ? "good" : "bad" }, won ? t("Won") : t("Lost")),
      h("small", null, scores.join("–")),
    ),
    h(
      "span",
      { class: "link-card-text" },
      h("span", null, t("against {names}", { names: listOf([...new Set(against)]) })),
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    icon("next"),
  );
}
