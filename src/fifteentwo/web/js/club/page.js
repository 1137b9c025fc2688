// /club starts a night. /club/ID is that night, with /screen, /print and /season below it.
import { storeSeat } from "../api/secrets.js";
import { currentAddress } from "../core/address.js";
import { setAddress } from "../core/router.js";
import { showBigScreen } from "./big-screen.js";
import { LiveNight } from "./live-night.js";
import { showNewNight } from "./new-night.js";
import { showNight } from "./night.js";
import { showPrintSheet } from "./print-sheet.js";
import { showSeason } from "./season.js";

export const styles = ["online", "club", "club-screen", "club-print"];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { params: [id, part], query, signal }) {
  if (!id) return showNewNight(root, query.get("follows"));
  const night = await LiveNight.open(id, signal);
  const token = /^#organiser=(\w+)$/.exec(currentAddress().hash)?.[1];
  if (token) {
    // Out of the address at once, since the address is what people pass on.
    setAddress(`/club/${id}`);
    if (!night.view.you.organiser) {
      storeSeat({ table: id, token });
      await night.send("");
    }
  }
  if (part === "screen") return showBigScreen(root, night, signal);
  if (part === "print") return showPrintSheet(root, night);
  if (part === "season") return showSeason(root, night.view);
  return showNight(root, night);
}
