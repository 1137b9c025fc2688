// The best ratings of those who have chosen to show them.
import { requestWithRetry } from "../api/request.js";
import { h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { plural, t } from "../core/i18n.js";
import { inVariant, variantChooser } from "./variant.js";

export const styles = ["school-leaderboard"];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { query, signal }) {
  const content = frame(root, { title: t("Leaderboard"), back: "/progress" });
  const path = inVariant("/api/leaderboard", query.get("variant"));
  /** @type {import("../api/types.js").Leaderboard} */
  const board = await requestWithRetry(path, { signal });
  const who = t(
    "Only those who have chosen it under Progress are here, once they have played {games} rated games.",
    { games: board.games_to_be_listed },
  );
  content.append(
    variantChooser("/leaderboard", board.variants, board.variant),
    board.leaders.length ? leaders(board.leaders) : h("p", null, t("Nobody is here yet.")),
    h("small", null, who),
  );
}

/** @param {import("../api/types.js").Leader[]} all */
function leaders(all) {
  const rows = all.map(({ place, name, rating, games, you }) =>
    h(
      "li",
      { "aria-current": you ? "true" : null },
      h("span", null, place),
      h(
        "span",
        { class: "leader" },
        h("strong", { translate: "no" }, name),
        h("small", null, plural("{n} rated game", "{n} rated games", games)),
      ),
      h("strong", null, String(rating)),
    ),
  );
  return h("ol", { class: "panel leaders" }, rows);
}
