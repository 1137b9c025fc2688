// Decompresses pieces in a thread of its own, so that the first game is not held up by the rest.
import { decompress } from "./xz.js";

addEventListener("message", async ({ data, ports: [reply] }) => {
  reply.postMessage(await decompress(data).catch(() => null));
});
