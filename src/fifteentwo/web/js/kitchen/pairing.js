// The board for one game of a club night, which it sends the score to.

import { sendScore } from "../api/tournaments.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, choice } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { readStoredText, writeStoredText } from "../core/storage.js";

/** @typedef {import("../api/tournaments.js").BoardPairing} BoardPairing */
/** @typedef {import("./types.js").StoredMatch} StoredMatch */

const SENT_KEY = "kitchen-sent";

/**
 * The names and the rules are the night's, so all that is left to ask is who deals.
 * @param {import("../api/types.js").BoardVariant[]} variants
 * @param {BoardPairing} pairing
 * @param {(match: StoredMatch, emptyBoard: import("../api/types.js").Tally) => Promise<unknown>} onStart
 */
export function pairingForm(variants, pairing, onStart) {
  const { names, variant, target } = pairing;
  const seatings = variants.find((each) => each.variant === variant)?.seatings;
  const seating = seatings?.find(({ players }) => players === names.length);
  const board = seating?.boards[seating.targets.indexOf(target)];
  if (!seating || !board) throw new RangeError(t("There is no page at this address."));
  const { players, teams } = seating;
  /** @type {StoredMatch} */
  const match = {
    version: 1,
    names,
    setup: { variant, players, teams, target, match_to: null, match_scoring: "tournament" },
    games: [{ dealer: 1, games: null, taps: [] }],
    pairing,
  };
  const seats = names.map((label, n) => ({ value: n + 1, label }));
  return h(
    "form",
    { class: "stack", onsubmit: asyncHandler(() => onStart(match, board)) },
    h("p", null, t("Peg this game here. At its end, the board sends the score to the club night.")),
    choice(t("Who deals first? The lowest cut does."), seats, 1, (seat) => {
      match.games[0].dealer = seat;
    }),
    h("button", { class: "button primary large" }, t("Set out the board")),
  );
}

/**
 * @param {BoardPairing} pairing
 * @param {number[]} scores By side.
 */
export function sendButton(pairing, scores) {
  const send = async () => {
    await sendScore(pairing, scores);
    writeStoredText(SENT_KEY, JSON.stringify(pairing));
    await navigate(`/club/${pairing.night}`);
  };
  return button(t("Send the score"), asyncHandler(send), { kind: "primary" });
}

/** @param {StoredMatch} match */
export function wasSent({ pairing }) {
  return readStoredText(SENT_KEY) === JSON.stringify(pairing);
}
