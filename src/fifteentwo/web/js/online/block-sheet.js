// Blocking or reporting another person at the table.

import { request, requestWithRetry } from "../api/request.js";
import { tablePath } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, field, toggle } from "../core/controls.js";
import { h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toast, toastError } from "../core/notices.js";
import { openSheet } from "../core/sheet.js";

/** @typedef {import("../api/types.js").OtherPlayer} OtherPlayer */
/** @typedef {import("../api/types.js").Seat} Seat */
/** @typedef {import("../api/types.js").View} View */

const NOTE_LENGTH = 500;

/**
 * Nothing, unless the reader has a seat and this one is another person's.
 * @param {View} view
 * @param {Seat} seat
 */
export function blockButton(view, { seat, name, level }) {
  if (view.seat === null || view.seat === seat || name === null || level) return null;
  const open = asyncHandler(() => openBlockSheet(view.table, seat, name));
  return button(t("Block or report"), open, { kind: "quiet small" });
}

/**
 * @param {string} table
 * @param {number} seat
 * @returns {Promise<OtherPlayer | undefined>}
 */
async function otherPlayer(table, seat) {
  /** @type {import("../api/types.js").OtherPlayers} */
  const { players } = await requestWithRetry(`${tablePath(table)}/players`, { table });
  return players.find((each) => each.seat === seat);
}

/** @param {string} id */
export function unblock(id) {
  return requestWithRetry(`/api/profile/blocks/${id}`, { method: "DELETE" });
}

/**
 * @param {string} table
 * @param {number} seat
 * @param {string} name
 */
async function openBlockSheet(table, seat, name) {
  const player = await otherPlayer(table, seat);
  if (!player) return;
  const reasons = {
    "": t("Choose a reason"),
    name: t("An offensive name"),
    stalling: t("Holding up the game"),
    cheating: t("Cheating"),
    other: t("Something else"),
  };
  const options = Object.entries(reasons).map(([value, label]) => h("option", { value }, label));
  const reason = h("select", { required: true }, options);
  const note = h("textarea", { rows: 2, maxlength: NOTE_LENGTH });
  const send = async () => {
    const body = { seat, reason: reason.value, note: note.value };
    await request(`${tablePath(table)}/reports`, { table, body });
    sheet.close();
    await sheet.closed;
    toast(t("Your report has been sent."));
  };
  const form = h(
    "form",
    { class: "stack", onsubmit: asyncHandler(send) },
    field(t("Report to whoever runs this server"), reason),
    field(t("What happened? (optional)"), note),
    player.reported && h("small", null, t("This replaces the report that you sent before.")),
    update(
      button(t("Send the report"), () => {}),
      { type: "submit" },
    ),
  );
  const sheet = openSheet({
    title: name,
    body: [player.can_block && blockSwitch(table, player), form],
  });
}

/**
 * @param {string} table
 * @param {OtherPlayer} player
 */
function blockSwitch(table, { seat, block }) {
  /** @param {boolean} isOn */
  const save = async (isOn) => {
    if (isOn) return requestWithRetry(`${tablePath(table)}/blocks`, { table, body: { seat } });
    const id = (await otherPlayer(table, seat))?.block;
    return id && unblock(id);
  };
  // One at a time, so that the last tap is the one that holds.
  let saving = Promise.resolve();
  /** @param {boolean} isOn */
  const change = (isOn) => {
    const undo = (/** @type {unknown} */ error) => {
      for (const input of control.querySelectorAll("input")) input.checked = !isOn;
      toastError(error);
    };
    saving = saving.then(() => save(isOn)).catch(undo);
  };
  const hint = t("You will not be matched with them, or see their phrases. They are not told.");
  const control = toggle(t("Block this player"), block !== null, change, hint);
  return control;
}
