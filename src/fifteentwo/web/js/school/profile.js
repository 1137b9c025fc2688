// The profile that stands in for an account: carrying it elsewhere, exporting, importing and deleting it.

import { backUpProfile } from "../api/profile-backup.js";
import { replaceLink } from "../api/profile-link.js";
import { ApiError, request, requestWithRetry } from "../api/request.js";
import {
  forgetFormerProfile,
  forgetProfile,
  formerProfiles,
  profileSecret,
  switchProfile,
} from "../api/secrets.js";
import { isServerless } from "../core/address.js";
import { asyncHandler } from "../core/async-handler.js";
import { menuItem } from "../core/controls.js";
import { h } from "../core/dom.js";
import { download } from "../core/download.js";
import { locale, plural, t } from "../core/i18n.js";
import { toast, toastError } from "../core/notices.js";
import { navigate, setAddress } from "../core/router.js";
import { confirmSheet, openSheet } from "../core/sheet.js";
import { writeStored } from "../core/storage.js";
import { offerLink } from "../online/share.js";
import { openBlocked } from "./blocked.js";

// A fragment never leaves the browser, so the secret stays out of every log.
const LINK_START = "#profile=";
// The secrets that we make are 48 hex digits. A shorter one is marked, to tell it from a cut link.
const TOO_SHORT = /^[\da-f]{0,47}$/;
const END_MARK = "~end";
const MOST_MB = 30;

/** @param {{hasGames?: boolean}} [profile] */
export function profileControls({ hasGames = true } = {}) {
  const about = isServerless
    ? t(
        "There is no account: your games and progress are on this device only. Export your profile to keep a copy, or to move it.",
      )
    : t(
        "There is no account: your games and progress belong to this browser. Keep the private link, and you can always get them back.",
      );
  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener(
    "change",
    asyncHandler(() => importProfile(chooser)),
  );
  return [
    h("p", { class: "muted" }, about),
    h(
      "div",
      { class: "menu panel" },
      !isServerless && menuItem("link", t("Carry it to another device"), asyncHandler(showLink)),
      !isServerless && menuItem("again", t("Replace my private link"), asyncHandler(newLink)),
      !isServerless && menuItem("shield", t("Blocked players"), asyncHandler(openBlocked)),
      menuItem("download", t("Export my profile"), asyncHandler(exportProfile)),
      menuItem("upload", t("Import a profile"), () => chooser.click()),
      hasGames && menuItem("download", t("Export all my games"), asyncHandler(exportGames)),
      !isServerless && formerProfiles().map(switchItem),
      menuItem("trash", t("Delete my games and progress"), asyncHandler(deleteProfile)),
    ),
    chooser,
  ];
}

/** @param {import("../api/secrets.js").FormerProfile} former */
function switchItem({ secret, until }) {
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "medium" });
  const label = until
    ? t("Switch to the profile used here until {time}", { time: format.format(until) })
    : t("Switch to this browser’s other profile");
  return menuItem(
    "swap",
    label,
    asyncHandler(() => useProfile(secret)),
  );
}

/**
 * Null unless the link is whole. Punctuation from the sentence around it is ignored.
 * @param {string} fragment
 */
function secretIn(fragment) {
  const [, secret, mark] = /^#profile=([\w-]{32,128})(~end)?[.,;:!?)]*$/.exec(fragment) ?? [];
  return secret && (mark || !TOO_SHORT.test(secret)) ? secret : null;
}

/**
 * Asks before taking over the profile of a private link, now or when one is pasted in.
 * @param {AbortSignal} signal
 */
export function offerCarriedProfile(signal) {
  const offer = async () => {
    if (isServerless || !location.hash.startsWith(LINK_START)) return;
    const secret = secretIn(location.hash);
    setAddress("/progress");
    if (!secret) return toast(t("That link is incomplete. Copy all of it, and try again."));
    if (secret === profileSecret()) return;
    const isWanted = await confirmSheet({
      title: t("Use this profile here?"),
      text: t(
        "This browser will show the games and progress that the link carries. You can switch back later. Accept only a link of your own: whoever made it can see what you play.",
      ),
      confirm: t("Use it"),
    });
    if (isWanted) await useProfile(secret).catch(toastError);
  };
  addEventListener("hashchange", offer, { signal });
  offer();
}

/** @param {string} secret */
async function useProfile(secret) {
  try {
    await requestWithRetry("/api/profile/spare", { method: "PUT", profile: secret });
  } catch (error) {
    if (error instanceof ApiError && error.code === "link-replaced") forgetFormerProfile(secret);
    throw error;
  }
  switchProfile(secret);
  writeStored("has-played", true);
  navigate("/progress", { replace: true });
}

async function showLink() {
  const title = t("Your private link");
  const secret = profileSecret();
  const mark = TOO_SHORT.test(secret) ? END_MARK : "";
  const link = await offerLink(`/progress${LINK_START}${secret}${mark}`, title);
  const warning = t(
    "Open this link on your other device. Keep it to yourself: anyone who has it can play as you, and delete your games.",
  );
  openSheet({ title, body: [h("p", null, warning), ...link] });
}

async function newLink() {
  const isSure = await confirmSheet({
    title: t("Replace your private link?"),
    text: t(
      "The old link stops working, for anyone who has it. This device keeps all your games, and your other devices will need the new link. Your club nights get new organiser’s links too.",
    ),
    confirm: t("Replace it"),
  });
  if (!isSure) return;
  await replaceLink();
  await showLink();
  toast(t("The old link no longer works."));
}

async function exportGames() {
  download("fifteentwo-games.zip", await request("/api/profile/games"), "application/zip");
}

async function exportProfile() {
  const file = await request("/api/profile/export");
  const name = `fifteentwo-profile-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, JSON.stringify(file), "application/json");
}

/** @param {HTMLInputElement} chooser */
async function importProfile(chooser) {
  const [file] = chooser.files ?? [];
  chooser.value = "";
  if (!file) return;
  if (file.size > MOST_MB * 1e6)
    return toast(t("A profile's file can have up to {most} MB.", { most: MOST_MB }));
  /** @type {import("../api/types.js").Imported} */
  const { games, positions, learning } = await request("/api/profile/import", { body: file });
  const added = [
    games > 0 && plural("{n} finished game was added.", "{n} finished games were added.", games),
    positions > 0 &&
      plural(
        "{n} game under way is on the front page, as practice.",
        "{n} games under way are on the front page, as practice.",
        positions,
      ),
    learning && t("Lessons and drills are up to date."),
  ].filter(Boolean);
  if (games || positions) writeStored("has-played", true);
  await navigate("/progress", { replace: true });
  toast(added.join(" ") || t("Everything in that file is here already."));
}

async function deleteProfile() {
  const isSure = await confirmSheet({
    title: t("Delete everything?"),
    text: isServerless
      ? t(
          "Your games, finished or not, and all your progress will be gone from this device for good.",
        )
      : t(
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
