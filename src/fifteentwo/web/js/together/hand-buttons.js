// The buttons with which a person at a shared device asks for their hand, and puts it away.
import { asyncHandler } from "../core/async-handler.js";
import { button, iconButton, menuItem } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ignoreSecondTap } from "../core/double-tap.js";
import { t } from "../core/i18n.js";
import { announce } from "../core/notices.js";
import { openSheet } from "../core/sheet.js";

/** @typedef {import("./shared-device.js").SharedDevice} SharedDevice */
/** @typedef {import("../api/types.js").Seat} Seat */
/**
 * @typedef {object} Prompter
 * @property {(asks: string, buttons: HTMLElement[]) => void} prompt
 * @property {(text: string) => void} setStatus
 */

/** @param {SharedDevice} device */
export function hideButton(device) {
  return iconButton("hide", t("Hide my cards"), () => device.hide());
}

/**
 * Asks for the device to go to whoever must move, if that is a person and nobody is looking.
 * @param {SharedDevice} device
 * @param {Prompter} prompter
 */
export function offerHands(device, prompter) {
  const { view } = device;
  if (!view || view.seat || view.actions.length) return;
  const people = view.seats.filter(({ level, withdrawn }) => !level && !withdrawn);
  const [due] = view.waiting_for.flatMap((waiting) =>
    people.filter(({ seat }) => seat === waiting),
  );
  if (!due) return;
  const status = t("Pass the device to {name}.", { name: due.name ?? "" });
  prompter.setStatus(status);
  announce(status);
  // The last player's finger may still be over this spot.
  ignoreSecondTap();
  const show = button(showLabel(due), lookAt(device, due), { kind: "primary" });
  const others = iconButton("people", t("Someone else’s cards"), () => chooseHand(device, people));
  prompter.prompt("look", [others, show]);
}

/** @param {Seat} seat */
function showLabel({ name, held }) {
  const values = { name: name ?? "" };
  return held ? t("{name}: show my cards", values) : t("{name}: take my turn", values);
}

/**
 * @param {SharedDevice} device
 * @param {Seat} seat
 */
function lookAt(device, { seat }) {
  return asyncHandler(() => device.look(seat));
}

/**
 * @param {SharedDevice} device
 * @param {Seat[]} people
 */
function chooseHand(device, people) {
  const items = people.map((seat) => menuItem("cards", showLabel(seat), lookAt(device, seat)));
  const menu = h("nav", { class: "menu" }, items);
  const sheet = openSheet({ title: t("Who is looking?"), body: menu });
  menu.addEventListener("click", sheet.close, { capture: true });
}
