// Runs before main.js on the serverless site.
import { transport } from "../api/transport.js";
import { watchReleases } from "./releases.js";
import { showStatus } from "./status.js";
import { startWorker, workerTransport } from "./transport.js";

Object.assign(transport, workerTransport);
showStatus({});

// A first visit's front page must not share the line with the download.
if (navigator.serviceWorker?.controller) startWorker();
addEventListener("load", () => {
  startWorker();
  watchReleases();
});
