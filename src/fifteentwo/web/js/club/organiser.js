// The organiser's tab, and the links that they hand out.
import { seatToken } from "../api/secrets.js";
import { nightRequest } from "../api/tournaments.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { confirmSheet, openSheet } from "../core/sheet.js";
import { offerLink } from "../online/share.js";
import { openKnockout, openLatecomer, openPlayer, openRounds } from "./changes.js";
import { warnings } from "./forms.js";
import { forgetNight } from "./my-nights.js";
import { nameElement } from "./words.js";

/** @typedef {import("./live-night.js").LiveNight} LiveNight */

/** @param {LiveNight} night */
export function organiserTab(night) {
  const { view, id } = night;
  const players = view.players.map((player) =>
    h(
      "button",
      { class: "club-row", type: "button", onclick: () => openPlayer(night, player) },
      nameElement(player.name),
      h(
        "small",
        null,
        player.left ? t("Has left") : player.claimed.includes(true) && t("Has joined"),
      ),
    ),
  );
  const token = seatToken(id);
  const changes = view.knockout
    ? button(
        t("Cancel the knockout"),
        asyncHandler(() => cancelKnockout(night)),
      )
    : [
        button(t("Add a latecomer"), () => openLatecomer(night), { icon: "plus" }),
        button(t("Change the rounds"), () => openRounds(night), { icon: "again" }),
        button(t("Draw a knockout"), () => openKnockout(night), {
          icon: "flag",
          kind: view.current_round ? "" : "primary",
        }),
      ];
  return [
    h("div", { class: "row club-links" }, changes),
    ...warnings(view.notes),
    h("h2", null, t("Players")),
    h("small", null, t("Tap a name to correct it, or when someone leaves early.")),
    h("div", { class: "club-list club-players" }, players),
    h(
      "div",
      { class: "row club-links" },
      nextNightButton(view),
      token && button(t("The organiser’s link"), () => openOwnLink(id, token), { icon: "link" }),
      button(
        t("Delete the night"),
        asyncHandler(() => deleteNight(id)),
        { kind: "danger" },
      ),
    ),
  ];
}

/** @param {import("../api/types.js").Tournament} view */
export function nextNightButton({ tournament }) {
  return button(t("Start the season’s next night"), `/club?follows=${tournament}`, {
    icon: "next",
  });
}

/** @param {LiveNight} night */
export function openInvitation({ id }) {
  const text = t("Players scan this and tap their name, to see their table and opponent.");
  return openLink(t("QR code"), text, `/club/${id}`);
}

/**
 * @param {string} id
 * @param {string} token
 */
function openOwnLink(id, token) {
  const text = t(
    "Whoever opens this link can run the night and change any score. Keep a copy, in case you lose this device.",
  );
  return openLink(t("The organiser’s link"), text, `/club/${id}#organiser=${token}`);
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} path
 */
async function openLink(title, text, path) {
  const { body } = openSheet({ title, body: null, kind: "club-invitation" });
  fill(body, h("p", null, text), await offerLink(path, title));
}

/** @param {LiveNight} night */
async function cancelKnockout(night) {
  const [title, text] = [t("Cancel the knockout"), t("Its draw and its scores will be gone.")];
  if (await confirmSheet({ title, text, confirm: t("Remove it") })) {
    await night.send("/knockout", { method: "DELETE" });
  }
}

/** @param {string} id */
async function deleteNight(id) {
  const title = t("Delete the night");
  const text = t("Its names and scores will be gone for good, from the season’s totals too.");
  if (!(await confirmSheet({ title, text, confirm: title }))) return;
  await nightRequest(id, "", { method: "DELETE" });
  forgetNight(id);
  await navigate("/club", { replace: true });
}
