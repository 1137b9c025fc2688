// Safari empties local storage after a week without a visit, so a cookie keeps a spare key.
import { readStoredText, writeStored } from "../core/storage.js";
import { request } from "./request.js";
import { adoptProfile } from "./secrets.js";

const SPARE = "/api/profile/spare";

/** Leaves a copy of the profile's secret, or renews it. Offline, the older copy stands. */
export function backUpProfile() {
  request(SPARE, { method: "PUT" }).catch(() => {});
}

/** Must end before the first request, which would otherwise make a new profile. */
export async function recoverProfile() {
  if (!readStoredText("profile")) {
    const spare = await fetch(SPARE)
      .then((reply) => reply.json())
      .catch(() => null);
    if (spare?.secret && adoptProfile(spare.secret)) writeStored("has-played", true);
  }
  backUpProfile();
}
