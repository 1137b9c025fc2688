// A hand with its count written out, which can also be heard while the cards light up.
import { iconButton } from "../core/controls.js";
import { h } from "../core/dom.js";
import { plural, t } from "../core/i18n.js";
import { Caption, highlight } from "../widgets/calls.js";
import { inOrder } from "../widgets/card-names.js";
import { CardRow } from "../widgets/card-row.js";

/** @param {import("../api/types.js").Counted} counted */
export function countedHand(counted) {
  const { cards, starter, crib, points, calls } = counted;
  const row = new CardRow().show(inOrder(cards), starter);
  const caption = new Caption();
  const telling = { ...counted, itemised: true };
  /** @param {string[]} lit */
  const point = (lit) => row.mark(highlight(lit, [...cards, starter]));
  caption.write(telling);
  caption.onPoint = point;
  let counting = new AbortController();
  const countAloud = async () => {
    counting.abort();
    counting = new AbortController();
    const own = counting;
    /** @param {import("../api/types.js").Call} call */
    const light = (call) => {
      if (caption.element.isConnected) point(call.cards);
      else own.abort();
    };
    await caption.readAloud(telling, light, own.signal);
    if (own === counting) row.mark({});
  };
  const total = crib
    ? plural("Crib: {n} point", "Crib: {n} points", points)
    : plural("{n} point", "{n} points", points);
  return h(
    "div",
    { class: "counted-hand" },
    row.element,
    h(
      "div",
      { class: "counted-total" },
      h("strong", null, total),
      calls[0].total ? iconButton("play", t("Count it aloud"), countAloud) : null,
    ),
    caption.element,
  );
}
