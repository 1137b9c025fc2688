// The profile that stands in for an account: carrying it elsewhere, exporting it, deleting it.

import { backUpProfile } from "../api/profile-backup.js";
import { request, requestWithRetry } from "../api/request.js";
import { adoptProfile, forgetProfile, profileSecret } from "../api/secrets.js";
import { asyncHandler } from "../core/async-handler.js";
import { menuItem } from "../core/controls.js";
import { h } from "../core/dom.js";
import { download } from "../core/download.js";
import { t } from "../core/i18n.js";
import { toast } from "../core/notices.js";
import { navigate, setAddress } from "../core/router.js";
import { confirmSheet, openSheet } from "../core/sheet.js";
import { readStored, writeStored } from "../core/storage.js";
import { offerLink } from "../online/share.js";

// A fragment never leaves the browser, so the secret stays out of every log.
const CARRIED = "#profile=";
const FORMER = "former-profile";

export function profileControls() {
  const former = readStored(FORMER, "");
  const about = t(
    "There is no account: your games and progress belong to this browser. Keep the private link, and you can always get them back.",
  );
  return [
    h("p", { class: "muted" }, about),
    h(
      "div",
      { class: "menu panel" },
      menuItem("link", t("Carry it to another device"), asyncHandler(showLink)),
      menuItem("download", t("Export all my games"), asyncHandler(exportGames)),
      former && menuItem("swap", t("Switch to this browser’s other profile"), () => adopt(former)),
      menuItem("trash", t("Delete my games and progress"), asyncHandler(deleteProfile)),
    ),
  ];
}

/**
 * Asks before taking over the profile of a private link, now or when one is pasted in.
 * @param {AbortSignal} signal
 */
export function offerCarriedProfile(signal) {
  const offer = async () => {
    if (!location.hash.startsWith(CARRIED)) return;
    const secret = location.hash.slice(CARRIED.length);
    setAddress("/progress");
    if (secret === profileSecret()) return;
    const isWanted = await confirmSheet({
      title: t("Use this profile here?"),
      text: t(
        "This browser will show the games and progress that the link carries. Accept only a link of your own: whoever made it can see what you play.",
      ),
      confirm: t("Use it"),
    });
    if (isWanted) adopt(secret);
  };
  addEventListener("hashchange", offer, { signal });
  offer();
}

/** @param {string} secret */
function adopt(secret) {
  const former = profileSecret();
  if (!adoptProfile(secret))
    return toast(t("That link is incomplete. Copy all of it, and try again."));
  // What was played here before must not be lost with the secret that opens it.
  if (readStored("has-played", false)) writeStored(FORMER, former);
  writeStored("has-played", true);
  backUpProfile();
  navigate("/progress", { replace: true });
}

async function showLink() {
  const title = t("Your private link");
  const link = await offerLink(`/progress${CARRIED}${profileSecret()}`, title);
  const warning = t(
    "Open this link on your other device. Keep it to yourself: anyone who has it can play as you, and delete your games.",
  );
  openSheet({ title, body: [h("p", null, warning), ...link] });
}

async function exportGames() {
  download("fifteentwo-games.zip", await request("/api/profile/games"), "application/zip");
}

async function deleteProfile() {
  const isSure = await confirmSheet({
    title: t("Delete everything?"),
    text: t(
      "Your games, finished or not, and all your progress will be gone for good, on every device. Friends keep the games that they played with you.",
    ),
    confirm: t("Delete"),
  });
  if (!isSure) return;
  await requestWithRetry("/api/profile", { method: "DELETE" });
  forgetProfile();
  backUpProfile();
  await navigate("/progress", { replace: true });
  toast(t("Your games and progress have been deleted."));
}
