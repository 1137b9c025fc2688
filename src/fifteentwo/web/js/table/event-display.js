// How each event looks and sounds, and how long it stays.
import { t } from "../core/i18n.js";
import { pause } from "../core/pace.js";
import { sayAloud } from "../widgets/calls.js";
import { playSound } from "./sounds.js";
import { advance } from "./state.js";

/** @typedef {import("../api/types.js").TableEvent} TableEvent */
/** @typedef {import("../api/types.js").Call} Call */
/** @typedef {import("./table.js").Table} Table */

/** Milliseconds at the normal pace, on top of any calls. @type {Record<string, number | undefined>} */
const PAUSES_MS = {
  cut: 2200,
  dealt: 1000,
  discarded: 450,
  starter: 1100,
  go: 300,
  pegged: 350,
  count_ended: 650,
  claimed: 200,
  muggins_passed: 1000,
};
const LAYING_OUT_MS = 500;
const CORRECTION_MS = 2000;
const READING_MS_A_LETTER = 25;

/**
 * Whether an event's text replaces the caption. The points of a count are
 * pegged in silence, so that the count stays in sight.
 * @param {TableEvent} event
 */
function replacesCaption(event) {
  if (event.kind === "pegged") return ["go", "heels", "for-last"].includes(event.source);
  if (extendsCaption(event) || isNothingClaimed(event)) return false;
  return event.kind !== "ended" && (event.kind === "shown" || !!event.text || !!event.calls.length);
}

/**
 * Whether an event's text goes under the caption: muggins leaves the true count in sight.
 * @param {TableEvent} event
 */
function extendsCaption(event) {
  return event.kind === "muggins_passed" || (event.kind === "pegged" && event.source === "muggins");
}

/**
 * Most cards score nothing, and to be told each time that this was right would be tiresome.
 * @param {TableEvent} event
 */
function isNothingClaimed(event) {
  const hasNothingToSay = !event.calls.length && !event.notes.length;
  return event.kind === "claimed" && !event.claimed && hasNothingToSay;
}

/**
 * Writes the caption that some events would have left.
 * @param {Table} table
 * @param {TableEvent[]} past
 */
export function restoreCaption(table, past) {
  const last = past.findLastIndex(replacesCaption);
  table.caption.write(last < 0 ? undefined : captionOf(table, past[last]));
  for (const { text } of past.slice(last + 1).filter(extendsCaption)) table.caption.add(text);
}

/**
 * The caption for an event.
 * @param {Table} table
 * @param {TableEvent} event
 * @returns {import("../widgets/calls.js").CaptionText}
 */
function captionOf(table, event) {
  // The calls alone would not say who said go, or that a stand-in laid the card.
  if (event.kind === "go" || (event.kind === "laid" && event.by_stand_in))
    return { ...event, notes: [event.text, ...event.notes] };
  // The hand is in sight, so there is no need to spell it out.
  if (event.kind === "shown") return { ...event, text: "", itemised: true };
  if (event.kind !== "claimed" || !event.calls.length) return event;
  const { claimed, actual } = event;
  const isRight = claimed === actual;
  const text = isRight
    ? t("{claimed} claimed, and that is right.", { claimed })
    : t("{claimed} claimed, but the true count is {actual}.", { claimed, actual });
  return { ...event, verdict: { text, isRight }, itemised: !!table.state.shown };
}

/**
 * Whether the event counts the hand on show aloud.
 * @param {Table} table
 * @param {TableEvent} event
 */
export function countsHand({ state }, event) {
  const isHand = event.kind === "shown" || (event.kind === "claimed" && !!state.shown);
  return isHand && event.calls.length > 0;
}

/**
 * @param {Table} table
 * @param {TableEvent} event
 * @param {AbortSignal} skip Cuts it short.
 */
export async function displayEvent(table, event, skip) {
  const isCount = countsHand(table, event);
  const state = advance(table.state, event);
  table.draw(state);
  if (!skip.aborted) playSound(event);
  if ("seat" in event) table.pointAt([event.seat]);
  if (event.kind === "pegged") table.seatPanel(event.seat).showGain(event.points);
  if (isCount) {
    table.caption.write();
    table.showPoints(0);
    await pause(LAYING_OUT_MS, skip);
    if (table.state !== state) return;
    const onPoints = (/** @type {number} */ points) =>
      event.kind === "shown" && movePeg(table, event.seat, points);
    await countHand(table, event, skip, onPoints);
  } else if (replacesCaption(event)) {
    const light = (/** @type {Call} */ { cards, total }) => table.light(total ? cards : []);
    await table.caption.readAloud(captionOf(table, event), light, skip);
  } else if (extendsCaption(event)) {
    table.caption.add(event.text);
    for (const call of event.calls) await sayAloud(call.text, skip);
  }
  await pause((PAUSES_MS[event.kind] ?? 0) + (state.shown ? 0 : readingTime(event)), skip);
}

/**
 * Counts the hand on show aloud.
 * @param {Table} table
 * @param {TableEvent} event
 * @param {AbortSignal} skip
 * @param {(points: number) => void} [onPoints]
 */
export async function countHand(table, event, skip, onPoints) {
  const { shown } = table.state;
  /** @param {Call} call */
  const onCall = ({ cards, total }) => {
    table.light(cards);
    table.showPoints(total);
    if (total) onPoints?.(total);
  };
  await table.caption.readAloud(captionOf(table, event), onCall, skip);
  if (table.state.shown !== shown) return;
  table.showPoints(shown?.points ?? 0);
  table.light([]);
}

/**
 * In the play nothing waits to be dismissed, so explanations need time of their own.
 * @param {TableEvent} event
 */
function readingTime(event) {
  const isCorrection = event.kind === "claimed" && event.claimed !== event.actual;
  return event.notes.join("").length * READING_MS_A_LETTER + (isCorrection ? CORRECTION_MS : 0);
}

/**
 * The back peg jumps ahead, and then moves on with each call.
 * @param {Table} table
 * @param {number} seat
 * @param {number} points
 */
function movePeg(table, seat, points) {
  const side = table.seatPanel(seat).side - 1;
  const { pegs } = table.state;
  const from = pegs[side][1];
  table.showPegs(pegs.with(side, [from, Math.min(from + points, table.targets[side])]));
}
