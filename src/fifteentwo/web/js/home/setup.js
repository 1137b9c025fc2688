// The front page's summary of the game options. Their sheet is fetched when it is opened.
import { choices } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { isServerReachable } from "../core/timeouts.js";
import { savedSetup, startUsualGame } from "../table/new-game.js";

/**
 * The button that opens the options and, while Play starts a variant, one for the standard game.
 * @param {(event: Event) => void} onPlay
 * @param {AbortSignal} signal Aborts when the front page is left.
 */
export function setupButtons(onPlay, signal) {
  const summary = h("small");
  const onStandard = asyncHandler(() => startUsualGame({}));
  const standard = button(t("Play the standard game"), onStandard, { kind: "quiet small" });
  standard.hidden = true;
  const describe = async () => {
    const offered = await choices().catch(() => null);
    const variant = offered?.variants
      .slice(1)
      .find((each) => each.variant === savedSetup().variant);
    standard.hidden = !variant;
    fill(summary, offered && summarise(offered, variant));
  };
  const onOptions = asyncHandler(async () => {
    const { openSetup } = await loadSheet();
    await openSetup(onPlay, signal);
    await describe();
  });
  const options = button(t("Game options"), onOptions, { kind: "quiet" });
  options.append(summary);
  describe();
  return [options, standard];
}

async function loadSheet() {
  try {
    // eslint-disable-next-line no-restricted-syntax -- It recovers as the router does.
    return await import("./setup-sheet.js");
  } catch (error) {
    // A browser remembers that a module failed to load until the document is loaded again.
    if (await isServerReachable()) location.reload();
    throw error;
  }
}

/**
 * A few words on the game that one tap will start.
 * @param {import("../api/types.js").Choices} offered
 * @param {import("../api/types.js").VariantChoice} [variant] Unless it is the standard game.
 */
function summarise({ levels, variants }, variant) {
  const { players, level, target, match_to: games = 1, match_scoring, counting } = savedSetup();
  const { seatings, targets } = variant ?? variants[0];
  const parts = [
    variant?.name,
    levels.find((each) => each.level === level)?.name,
    players > seatings[0].length && plural("{n} player", "{n} players", players),
    target && target < targets[0] && t("Short, to {target}", { target }),
    games > 1 && t("Match to {games}", { games }),
    games === 1 && match_scoring === "skunks" && t("Skunks count"),
    match_scoring === "tournament" && t("Tournament"),
    counting === "own" && t("Own counting"),
    counting === "muggins" && t("Muggins"),
  ];
  return parts.filter(Boolean).join(" · ");
}
