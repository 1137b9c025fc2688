// Tells a player how the deal is kept honest, and what this page's own check found.
import { storedInputs } from "../api/shuffle-inputs.js";
import { isServerless } from "../core/address.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { openSheet } from "../core/sheet.js";
import { shortName } from "../widgets/card-names.js";
import { checkDeal } from "./fair-check.js";

/** @typedef {Pick<import("../api/connection.js").TableConnection, "view" | "events">} TableConnection */
/** @typedef {import("../api/types.js").View} View */

/**
 * @param {TableConnection} connection
 * @param {View} view Of a finished game.
 */
export function describeCheck(connection, view) {
  if (view.given_deal) {
    const detail = t("This game began from a position, so its first deal came from no shuffle.");
    return { outcome: "given", tone: "muted", headline: t("A set-up deal, not checked"), detail };
  }
  const verdict = checkDeal(view, connection.events, storedInputs(view.table, view.game));
  const { outcome } = verdict;
  if (outcome === "fair") {
    const detail = t(
      "The seed matches the hash that this browser kept, your randomness is in the shuffle, and every card that you saw follows from them.",
    );
    return { outcome, tone: "good", headline: t("Fair deal, checked on this device"), detail };
  }
  if (outcome === "consistent") {
    const detail = t(
      "Every card that you saw follows from the seed. But the shuffle has no randomness from this browser, so only the browser that made a player’s first move can vouch for the deal.",
    );
    return { outcome, tone: "muted", headline: t("The cards match the seed"), detail };
  }
  return {
    outcome,
    tone: "bad",
    headline: t("This deal failed the check"),
    detail: fault(verdict),
  };
}

/** @param {import("./fair-check.js").Verdict} verdict */
function fault(verdict) {
  if (verdict.outcome === "wrong-card") {
    return t("The shuffle does not put {card} where you saw it.", {
      card: shortName(verdict.card),
    });
  }
  return verdict.outcome === "wrong-seed"
    ? t("The seed is not the one that was promised before the deal.")
    : t("The randomness in the shuffle is not what the players added.");
}

/** @param {TableConnection} connection */
export async function openFairness(connection) {
  const { view } = connection;
  if (!view) return;
  const inputs = storedInputs(view.table, view.game);
  const result = view.fairness.seed || view.given_deal ? describeCheck(connection, view) : null;
  const steps = h(
    "ol",
    { class: "fair-steps" },
    step(
      t(
        "Before the deal, the game picks a secret seed and shows its hash, so it cannot change it later.",
      ),
      (inputs ?? view.fairness).commitment,
    ),
    step(
      t("Each player’s browser then adds randomness of its own, so nobody can choose the cards."),
      inputs?.entropy,
    ),
    step(
      t("When the game ends the seed is revealed, and this page works out every shuffle again."),
      view.fairness.seed,
    ),
  );
  const limits = [
    !isServerless && t("Whoever runs the server could look at the cards, but cannot pick them."),
    t("Anyone can check the game’s record with “{command}”.", { command: "fifteentwo verify" }),
  ];
  openSheet({
    title: t("Is the deal fair?"),
    body: [
      result &&
        h(
          "div",
          { class: "panel fair-result" },
          h("h3", { class: result.tone }, icon("shield"), result.headline),
          h("p", null, result.detail),
        ),
      steps,
      !view.given_deal && h("small", null, limits.filter(Boolean).join(" ")),
    ],
  });
}

/**
 * @param {string} text
 * @param {string | null} [hex]
 */
function step(text, hex) {
  return h("li", null, text, hex && h("code", null, hex));
}
