// Safari empties local storage after a week without a visit, so a cookie keeps a spare key.
import { remember } from "../core/store.js";
import { request } from "./request.js";
import { adoptProfile } from "./secrets.js";
import { recall } from "./storage.js";

const SPARE = "/api/profile/spare";

/** Leaves a copy of the profile's secret, or renews it. Offline, the older copy stands. */
export function leaveSpare() {
  request(SPARE, { method: "PUT" }).catch(() => {});
}

/** Must end before the first request, which would otherwise make a new profile. */
export async function recoverProfile() {
  if (!recall("profile")) {
    const spare = await fetch(SPARE)
      .then((reply) => reply.json())
      .catch(() => null);
    if (spare?.secret && adoptProfile(spare.secret)) remember("has-played", true);
  }
  leaveSpare();
}
