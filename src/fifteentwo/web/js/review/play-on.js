import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { t } from "../core/i18n.js";
import { playOn } from "../table/new-game.js";

/**
 * Opens a practice game at a moment of the review. The reader's own move is left to make again.
 * @param {import("../api/types.js").Review} review
 * @param {number} index
 */
export function playOnButton({ record, seat, steps }, index) {
  const { actions, events } = steps[index];
  const isOwnMove = events.some(
    (event) => (event.kind === "discarded" || event.kind === "laid") && event.seat === seat,
  );
  const moment = { record, seat, actions: actions - Number(isOwnMove) };
  const start = asyncHandler(() => playOn({ moment }));
  return button(t("Play on from here"), start, { icon: "play", kind: "small" });
}
