// Starts a game against the computer: with the options last chosen, or from a position.
import { createTable } from "../api/tables.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { readStoredOptions } from "../core/storage.js";

/** @typedef {import("../api/types.js").Level} Level */
/** @typedef {import("../api/types.js").NewTable} NewTable */
/** @typedef {import("../widgets/rule-fields.js").RuleOptions & {players: number, level: Level}} Setup */

/** @returns {Setup} */
export function savedSetup() {
  const level = ["beginner", "casual", "club", "expert", "master"];
  return {
    players: 2,
    level: "beginner",
    ...readStoredOptions("setup", { players: [2, 3, 4], level }),
  };
}

/**
 * @param {Setup} setup
 * @returns {NewTable}
 */
export function tableFor({ players, level, ...rules }) {
  return { seats: ["human", ...Array(players - 1).fill(level)], ...rules };
}

export function startGame() {
  return sitDown(tableFor(savedSetup()));
}

/**
 * A game of that variant, with all its usual options. The saved ones are left as they are.
 * @param {{variant?: string, level?: Level}} game The standard game, at the level last chosen.
 */
export function startUsualGame({ variant, level = savedSetup().level }) {
  return sitDown({ variant, level });
}

/**
 * Opens a practice game from a position of the analysis page, a moment of a record, or a score.
 * @param {NewTable} start `position`, `moment`, or `scores` and `dealer`.
 */
export function playOn(start) {
  return sitDown(start.scores && !start.seats ? { level: "master", ...start } : start);
}

/** @param {NewTable} options */
async function sitDown(options) {
  navigate(`/t/${await createTable({ name: settings.name, ...options })}`);
}
