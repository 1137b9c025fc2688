// Says how the download is going, when the site works offline, and when there is a new release:
// on the front page, and elsewhere in the notice that shows while something has to wait.
import { explainLateness, showLate } from "../core/connection-notice.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { decimal, percent, t } from "../core/i18n.js";

const LATE_MS = 600;

const status = {
  /** @type {import("./downloads.js").Progress | null} */
  progress: null,
  /** Something that the reader asked for needs more of the download. */
  isWaiting: false,
  /** @type {boolean | null} Whether the page's own files are saved, once that is known. */
  isPageSaved: null,
  /** @type {(() => void) | null} Changes to a newer release, if one is saved. */
  update: null,
};
/** @type {HTMLElement[]} */
let onFrontPage = [];
let timer = 0;
let hideLate = () => {};

/** @param {Partial<typeof status>} changes */
export function showStatus(changes) {
  const wasWaiting = status.isWaiting;
  Object.assign(status, changes);
  if (status.isWaiting !== wasWaiting) {
    clearTimeout(timer);
    hideLate();
    hideLate = () => {};
    if (status.isWaiting) timer = setTimeout(() => (hideLate = showLate()), LATE_MS);
  }
  explainLateness(() => downloadText() ?? t("One moment…"));
  onFrontPage.forEach(draw);
  dispatchEvent(new CustomEvent("download", { detail: status.progress?.state }));
}

function downloadText() {
  const { progress } = status;
  if (progress?.state === "interrupted" || progress?.state === "replaced") {
    return t("The download has stopped. It will go on when the connection is back.");
  }
  if (progress?.state !== "downloading") return null;
  const share = percent(progress.done / progress.total);
  return t("Downloading the game: {share} of {size} MB", {
    share,
    size: decimal(progress.total / 1e6, 0),
  });
}

/** @param {HTMLElement} place */
function draw(place) {
  const { progress, isPageSaved, update } = status;
  const state = stateName();
  if (state === place.dataset.state && state !== "downloading") return;
  place.dataset.state = state;
  if (update)
    return fill(place, button(t("Update to the new version"), update, { kind: "quiet small" }));
  const text = downloadText();
  if (text && progress) {
    const bar = h("progress", { value: progress.done, max: progress.total, "aria-label": text });
    return fill(place, bar, h("span", { "aria-hidden": true }, text));
  }
  const ready =
    state === "ready" ? t("Ready to play offline") : t("Getting ready to play offline…");
  const isUnsaved = progress?.state === "unsaved" || isPageSaved === false;
  fill(
    place,
    h(
      "span",
      { role: "status" },
      isUnsaved ? t("This browser has not saved the game for playing offline.") : ready,
    ),
  );
}

function stateName() {
  const { progress, isPageSaved, update } = status;
  if (update) return "update";
  if (progress?.state !== "saved") return progress?.state ?? "starting";
  return { true: "ready", false: "unsaved", null: "starting" }[`${isPageSaved}`];
}

/** The front page's `<site-status>`. */
customElements.define(
  "site-status",
  class extends HTMLElement {
    connectedCallback() {
      onFrontPage = [this];
      draw(this);
    }
  },
);
