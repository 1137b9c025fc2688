// Safari empties local storage after a week without a visit, so a cookie backs up the profile.
// The serverless site has one profile, which needs no secret.
import { isServerless } from "../core/address.js";
import { writeStored } from "../core/storage.js";
import { withTimeout } from "../core/timeouts.js";
import { finishReplacing } from "./profile-link.js";
import { request } from "./request.js";
import { addFormerProfile, hasProfile, switchProfile } from "./secrets.js";

const BACKUP = "/api/profile/spare";
const TIMEOUT_MS = 8000;

/** Overwrites the backup, or renews it. Offline, the older one stands. */
export function backUpProfile() {
  if (!isServerless) request(BACKUP, { method: "PUT", background: true }).catch(() => {});
}

/** Must end before the first request, which would otherwise make a new profile. */
export async function recoverProfile() {
  if (isServerless) return;
  const reading = finishReplacing().then(readBackup, () => {});
  if (!hasProfile()) await reading;
}

async function readBackup() {
  const reading = fetch(BACKUP).then((reply) => reply.json());
  const secret = (await withTimeout(reading, TIMEOUT_MS).catch(() => null))?.secret;
  // A backup that could not be read may be a profile's only copy, and is left as it is.
  if (secret === undefined) return;
  if (secret && hasProfile()) addFormerProfile(secret);
  else if (secret && switchProfile(secret)) writeStored("has-played", true);
  backUpProfile();
}
