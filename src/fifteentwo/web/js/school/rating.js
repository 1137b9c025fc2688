// The player's ratings, and the choice to be on the leaderboard.
import { requestWithRetry } from "../api/request.js";
import { choices } from "../api/tables.js";
import { asyncHandler } from "../core/async-handler.js";
import { button, field, menuItem } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { toast } from "../core/notices.js";
import { settings } from "../core/settings.js";
import { openSheet } from "../core/sheet.js";
import { inVariant } from "./variant.js";

/** @typedef {import("../api/types.js").OwnRatings} OwnRatings */

const LISTING = "/api/profile/listing";

/** @param {AbortSignal} signal */
export async function ratingPanel(signal) {
  const panel = h("div", { class: "stack" });
  const draw = async () => {
    /** @type {OwnRatings} */
    const own = await requestWithRetry("/api/profile/ratings", { signal });
    const hadFocus = panel.contains(document.activeElement);
    const listing = listingItem(own, draw);
    const leaderboard = inVariant("/leaderboard", own.ratings[0]?.variant);
    fill(
      panel,
      own.ratings.length > 0 && h("dl", { class: "tiles ratings" }, own.ratings.map(tile)),
      h("p", { class: "muted" }, explanation(own)),
      h("div", { class: "menu panel" }, menuItem("chart", t("Leaderboard"), leaderboard), listing),
    );
    if (hadFocus) listing.focus();
  };
  await draw();
  return panel;
}

/** @param {OwnRatings} own */
function explanation({ ratings }) {
  return ratings.length
    ? t(
        "Your rating comes from who won your games against people, so luck moves it too. Your level is another thing: it comes from your errors.",
      )
    : t("Play a friend online, or a quick match, and you will have a rating.");
}

/** @param {import("../api/types.js").VariantRating} rating */
function tile({ variant_name: variant, rating, margin, games, provisional }) {
  const played = plural("{n} rated game", "{n} rated games", games);
  return h(
    "div",
    null,
    h("dt", null, [variant, played, provisional && t("provisional")].filter(Boolean).join(" · ")),
    h("dd", null, String(rating), h("small", null, `± ${margin}`)),
  );
}

/**
 * @param {OwnRatings} own
 * @param {() => Promise<void>} redraw
 */
function listingItem({ listed_as: name, games_to_be_listed: games }, redraw) {
  if (name === null) {
    const join = asyncHandler(() => askName(games, redraw));
    return menuItem("people", t("Appear on the leaderboard"), join);
  }
  const leave = async () => {
    await requestWithRetry(LISTING, { method: "DELETE" });
    await redraw();
    toast(t("You are no longer on the leaderboard."));
  };
  return menuItem("hide", t("Take “{name}” off the leaderboard", { name }), asyncHandler(leave));
}

/**
 * @param {number} games
 * @param {() => Promise<void>} redraw
 */
async function askName(games, redraw) {
  const { name_length: maxlength } = await choices();
  const name = h("input", { value: settings.name, required: true, maxlength });
  const join = async () => {
    await requestWithRetry(LISTING, { method: "PUT", body: { name: name.value } });
    sheet.close();
    await redraw();
  };
  const about = t(
    "Anyone on this server will see this name and your rating, once you have played {games} rated games. You can take it off at any time.",
    { games },
  );
  const submit = button(t("Show my rating"), () => {}, { kind: "primary" });
  const sheet = openSheet({
    title: t("Appear on the leaderboard"),
    body: h(
      "form",
      { class: "stack", onsubmit: asyncHandler(join) },
      h("p", null, about),
      field(t("Your name"), name),
      update(submit, { type: "submit" }),
    ),
  });
}
