// Starts a game against the computer, with the options last chosen.
import { createTable } from "../api/tables.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { readStoredOptions } from "../core/storage.js";

/** @typedef {import("../api/types.js").Level} Level */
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
 * Opens a practice game from a position of the analysis page, a moment of a record, or a score.
 * @param {import("../api/types.js").NewTable} start `position`, `moment`, or `scores` and `dealer`.
 */
export async function playOn(start) {
  const level = start.scores ? "master" : null;
  navigate(`/t/${await createTable({ name: settings.name, level, ...start })}`);
}

export async function startGame() {
  const { players, level, ...rules } = savedSetup();
  const seats = ["human", ...Array(players - 1).fill(level)];
  const table = await createTable({ name: settings.name, seats, ...rules });
  navigate(`/t/${table}`);
}
