// One game's sheet: typing its score, disputing it and correcting it.
import { sendScore } from "../api/tournaments.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { formSheet, numberIn, numberInput } from "./forms.js";
import { gameName, nameOf, scoreLine } from "./words.js";

/** @typedef {import("./live-night.js").LiveNight} LiveNight */
/** @typedef {import("../api/types.js").NightGame} NightGame */
/** @typedef {import("../api/types.js").Tournament} Tournament */

/**
 * @param {Tournament} view
 * @param {NightGame} game
 */
export function canOpen({ you }, { players }) {
  return you.organiser || players.includes(you.player ?? 0);
}

/**
 * @param {LiveNight} night
 * @param {NightGame} game
 */
export function openGame(night, game) {
  const { view } = night;
  const title = `${gameName(view, game)} · ${t("Table {table}", { table: game.table })}`;
  if (view.you.organiser || !game.scores) return openScoreForm(night, game, title);
  const sheet = openSheet({
    title,
    body: [h("strong", null, scoreLine(view, game)), scoreStatus(view, game)],
    actions: disputeButton(night, game, () => sheet.close()),
  });
}

/**
 * @param {LiveNight} night
 * @param {NightGame} game
 * @param {string} title
 */
function openScoreForm(night, game, title) {
  const { view } = night;
  const { target } = view;
  const inputs = [0, 1].map((side) =>
    numberInput({ value: game.scores?.[side], placeholder: target, enterkeyhint: "send" }),
  );
  const send = async (/** @type {number[] | null} */ scores) =>
    night.take(await sendScore({ ...game, night: night.id }, scores));
  const submit = () => {
    const typed = inputs.map((input) => numberIn(input, t("A score is a whole number.")));
    if (typed.every((score) => score === null || score === target) && typed.includes(null)) {
      throw new RangeError(t("Type the score of whoever did not reach {target}.", { target }));
    }
    return send(typed.map((score) => score ?? target));
  };
  const clear = async () => {
    await send(null);
    sheet.close();
  };
  const sheet = formSheet({
    title,
    fields: [
      game.scores && scoreStatus(view, game),
      h(
        "div",
        { class: "club-scores" },
        game.players.map((player, side) => field(nameOf(view, player), inputs[side])),
      ),
      h("small", null, t("A box that is left empty counts as {target}.", { target })),
    ],
    confirm: game.scores ? t("Set the score") : t("Send the score"),
    submit,
    below: [game.scores && button(t("Clear the score"), asyncHandler(clear), { kind: "quiet" })],
  });
}

/**
 * @param {Tournament} view
 * @param {NightGame} game One that has a score.
 */
export function scoreStatus(view, { reported_by: reporter, disputed_by: disputer }) {
  const text = () => {
    if (disputer) {
      const name = nameOf(view, disputer);
      return t("Disputed by {name}. The organiser will settle it.", { name });
    }
    if (typeof reporter === "number") return t("Sent by {name}.", { name: nameOf(view, reporter) });
    return reporter === "online" ? t("From the online table.") : t("Entered by the organiser.");
  };
  return h("span", { class: "club-status" }, text());
}

/**
 * @param {LiveNight} night
 * @param {NightGame} game
 * @param {() => void} [onDone]
 */
export function disputeButton(night, { round, game, players, disputed_by: disputer }, onDone) {
  if (disputer && disputer !== night.view.you.player) return null;
  const toggle = async () => {
    await night.send("/disputes", { body: { round, game, players, disputed: !disputer } });
    onDone?.();
  };
  const label = disputer ? t("It is right after all") : t("Dispute it");
  return button(label, asyncHandler(toggle), { kind: "small" });
}
