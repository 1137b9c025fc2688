// Replacing the private link, and what a browser does when its own has been replaced.

import { currentAddress } from "../core/address.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { readStored, removeStored, writeStored } from "../core/storage.js";
import { ApiError, requestWithRetry, whenLinkReplaced } from "./request.js";
import { forgetSecret, profileSecret, randomHex, replaceSecret, storeSeat } from "./secrets.js";

const PENDING = "new-link";

/** @returns {{old: string, secret: string} | null} */
const pending = () => readStored(PENDING, null);

/** The new secret is in storage and in the cookie first, so no lost reply can lose the profile. */
export async function replaceLink() {
  await finishReplacing();
  const [old, secret] = [profileSecret(), randomHex(24)];
  await requestWithRetry("/api/profile/spare", { method: "PUT", body: { secret }, profile: old });
  writeStored(PENDING, { old, secret });
  await finishReplacing();
}

/** Asks again for a replacement whose reply never came, if there is one. */
export async function finishReplacing() {
  const { old, secret } = pending() ?? {};
  if (!old || !secret) return;
  try {
    /** @type {import("./types.js").Replaced} */
    const { nights } = await requestWithRetry("/api/profile/link", {
      body: { secret },
      profile: old,
    });
    replaceSecret(old, secret);
    for (const [table, token] of Object.entries(nights)) storeSeat({ table, token });
  } catch (error) {
    // Only this refusal shows that no earlier try succeeded.
    if (error instanceof ApiError && error.code === "link-replaced") removeStored(PENDING);
    throw error;
  }
  removeStored(PENDING);
}

whenLinkReplaced(async (refused) => {
  // Another tab may have its reply still on the way.
  await finishReplacing();
  // A tab may hear of another's storage late, but the cookie is one for all of them.
  const { secret } = await requestWithRetry("/api/profile/spare", { background: true });
  if (refused !== profileSecret()) return;
  if (secret && secret !== refused) return replaceSecret(refused, secret);
  forgetSecret();
  if (currentAddress().hash.startsWith("#profile=")) return;
  const text = t(
    "That was done on another device, which still has your games. To have them here too, open the new link on this one.",
  );
  openSheet({ title: t("Your private link was replaced"), body: h("p", null, text) });
});
