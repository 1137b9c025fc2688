// The sheet of game options, and their summary on the front page.
import { choices } from "../api/tables.js";
import { button, choice } from "../core/controls.js";
import { h } from "../core/dom.js";
import { context, plural, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { writeStored } from "../core/storage.js";
import { savedSetup } from "../table/new-game.js";
import { playersField, ruleFields } from "../widgets/rule-fields.js";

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
 * @param {AbortSignal} signal Aborts when the front page is left.
 */
export async function openSetup(onPlay, signal) {
  const setup = savedSetup();
  const { levels } = await choices();
  if (signal.aborted) return;
  const opponents = levels.map(({ level, name, description }) => ({
    value: level,
    label: name,
    hint: description,
  }));
  const body = h(
    "div",
    { class: "stack", onchange: () => writeStored("setup", setup) },
    choice(t("The computer’s level"), opponents, setup.level, (level) =>
      Object.assign(setup, { level }),
    ),
    playersField(setup.players, (count) => Object.assign(setup, { players: count })),
    ruleFields(setup),
  );
  const actions = button(context("button", "Play"), onPlay, { kind: "primary", icon: "play" });
  await openSheet({ title: t("Game options"), body, actions }).closed;
}
