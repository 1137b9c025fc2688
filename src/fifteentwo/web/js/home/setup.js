// A game against the computer: the options last chosen, and the sheet that changes them.
import { choices, createTable } from "../api/tables.js";
import { button, choice } from "../core/controls.js";
import { h } from "../core/dom.js";
import { context, plural, t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { settings } from "../core/settings.js";
import { openSheet } from "../core/sheet.js";
import { recallAllowed, remember } from "../core/store.js";
import { playersField, ruleFields } from "./options.js";

/** @typedef {import("../api/types.js").Level} Level */
/** @typedef {import("./options.js").RuleOptions & {players: number, level: Level}} Setup */

/** @returns {Setup} */
function savedSetup() {
  const level = ["beginner", "casual", "club", "expert", "master"];
  return {
    players: 2,
    level: "beginner",
    ...recallAllowed("setup", { players: [2, 3, 4], level }),
  };
}

export async function startGame() {
  const { players, level, ...rules } = savedSetup();
  const seats = ["human", ...Array(players - 1).fill(level)];
  // The table's code is fetched while the server lays the table.
  const [table] = await Promise.all([
    createTable({ name: settings.name, seats, ...rules }),
    import("../table/page.js"),
  ]);
  navigate(`/t/${table}`);
}

/** A few words on the game that one tap will start. */
export async function describeSetup() {
  const { players, level, target, match_to: games = 1, counting } = savedSetup();
  const { levels } = await choices();
  const parts = [
    levels.find((each) => each.level === level)?.name,
    players > 2 && plural("{n} player", "{n} players", players),
    target === 61 && t("Short, to 61"),
    games > 1 && t("Match to {games}", { games }),
    counting === "own" && t("Own counting"),
    counting === "muggins" && t("Muggins"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Resolves when the sheet closes; the choices are kept either way.
 * @param {(event: Event) => void} onPlay
 */
export async function openSetup(onPlay) {
  const setup = savedSetup();
  const { levels } = await choices();
  const opponents = levels.map(({ level, name, description }) => ({
    value: level,
    label: name,
    hint: description,
  }));
  const body = h(
    "div",
    { class: "stack", onchange: () => remember("setup", setup) },
    choice(t("The computer’s level"), opponents, setup.level, (level) =>
      Object.assign(setup, { level }),
    ),
    playersField(setup.players, (count) => Object.assign(setup, { players: count })),
    ruleFields(setup),
  );
  const actions = button(context("button", "Play"), onPlay, { kind: "primary", icon: "play" });
  await openSheet({ title: t("Game options"), body, actions }).closed;
}
