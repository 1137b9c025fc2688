// The three drills, with how each has gone and the mistakes that are waiting in it.
import { requestWithRetry } from "../api/request.js";
import { choices } from "../api/tables.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { context, plural, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { drillName, linkCard, studyGames } from "./links.js";
import { inVariant, variantChooser } from "./variant.js";

/** @typedef {import("../api/types.js").Results} Results */

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { query, signal }) {
  const variant = query.get("variant");
  const chooser = h("div");
  const links = h("div", { class: "link-cards" });
  const about = t(
    "Each drill goes on for as long as you like. What you get wrong, here or in a game, comes back after longer and longer gaps, until you get it right three times running.",
  );
  frame(root, { title: context("page", "Drills") }).append(
    ...(variant ? [chooser, links] : [links, chooser]),
    h("p", { class: "muted" }, about),
  );
  const path = inVariant("/api/school/drills", variant);
  const draw = async () => fill(links, drills(await requestWithRetry(path, { signal }), variant));
  const [{ variants }] = await Promise.all([choices(), draw()]);
  const offered = variants.map((each) => ({ name: each.variant, title: each.name }));
  fill(chooser, variantChooser("/drills", offered, variant));
  // The drills work without this; the progress page is where a failure is reported.
  studyGames(signal, draw).catch(() => {});
}

/**
 * @param {Results} results
 * @param {string | null} variant
 */
function drills(results, variant) {
  const all = /** @type {const} */ ([
    ["count", "pegs", t("Tap out every fifteen, pair and run.")],
    ["discard", "cards", t("Which cards go to the crib?")],
    ["play", "play", t("Find the best card in the play.")],
  ]);
  return all
    .filter(([drill]) => results[drill])
    .map(([drill, sign, hint]) => {
      const { tried, solved, due } = results[drill];
      const waiting = plural("{n} mistake to try again", "{n} mistakes to try again", due);
      return linkCard({
        to: inVariant(`/drills/${drill}`, variant),
        sign: icon(sign),
        title: drillName(drill),
        hint: [
          h("span", null, hint),
          tried > 0 && h("span", null, t("{solved} right out of {tried}", { solved, tried })),
          due > 0 && h("span", { class: "badge warn" }, waiting),
        ],
      });
    });
}
