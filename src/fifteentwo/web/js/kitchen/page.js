// /kitchen: the board for a game with real cards. ?new starts another match, and ?names edits names.
// A club night adds a pairing to ?new.
import { pairingIn } from "../api/tournaments.js";
import { transport } from "../api/transport.js";
import { showConnection } from "../core/connection-notice.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { ignoreSecondTap } from "../core/double-tap.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { toastError } from "../core/notices.js";
import { navigate } from "../core/router.js";
import { confirmSheet } from "../core/sheet.js";
import { showWhileWaiting } from "../core/waiting.js";
import { keepScreenAwake } from "../core/wake-lock.js";
import { BoardScreen } from "./board-screen.js";
import { boardState } from "./board-state.js";
import { boardChoices } from "./choices.js";
import { pairingForm, wasSent } from "./pairing.js";
import { namesForm, setupForm } from "./setup.js";
import { hasTaps, startMatch, storedMatch, storeNames, TapLog } from "./tap-log.js";

/** @typedef {import("./types.js").StoredMatch} StoredMatch */

export const styles = ["kitchen", "kitchen-crowded", "kitchen-sheets"];

const reopen = () => navigate("/kitchen", { replace: true });

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export function show(root, { query, signal }) {
  transport.saveForOffline();
  const match = storedMatch();
  const pairing = pairingIn(query);
  const isSetOut = pairing && JSON.stringify(pairing) === JSON.stringify(match?.pairing);
  const isForm = !match || (query.has("new") && !isSetOut) || query.has("names");
  const night = (isForm ? pairing : match.pairing)?.night;
  const content = frame(root, {
    title: t("With real cards"),
    back: night ? `/club/${night}` : match && isForm ? "/kitchen" : "/",
  });
  if (!isForm) showBoard(root, content, match, signal);
  else if (match && query.has("names")) fill(content, namesForm(match.names, storeNames, reopen));
  else showSetup(content, match, pairing, signal);
}

/**
 * @param {HTMLElement} content
 * @param {StoredMatch | null} last
 * @param {import("../api/tournaments.js").BoardPairing | null} pairing
 * @param {AbortSignal} signal
 */
async function showSetup(content, last, pairing, signal) {
  try {
    const variants = await showWhileWaiting(fill(content), boardChoices(signal));
    fill(
      content,
      pairing
        ? pairingForm(variants, pairing, confirmAndStart)
        : setupForm(variants, last, confirmAndStart),
    );
  } catch (error) {
    if (signal.aborted || !(error instanceof Error)) return;
    const again = button(t("Try again"), () => showSetup(content, last, pairing, signal));
    fill(content, errorNotice(error), again);
  }
}

/** @param {Error} error */
function errorNotice(error) {
  return h("p", { class: "notice error", role: "alert" }, error.message);
}

/**
 * @param {StoredMatch} match
 * @param {import("../api/types.js").Tally} emptyBoard
 */
async function confirmAndStart(match, emptyBoard) {
  // Read now, since another tab may have pegged while the form was open.
  const old = storedMatch();
  const question = {
    title: t("Clear the board?"),
    text: t(
      "The match on the board will be gone for good. To correct a name and keep the match, choose “Change the names” on the score sheet.",
    ),
    confirm: t("Clear the board"),
  };
  if (old && hasTaps(old) && !wasSent(old) && !(await confirmSheet(question))) return;
  startMatch(match, emptyBoard);
  await reopen();
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} content Replaced by the board, once there is a tally to draw.
 * @param {StoredMatch} match
 * @param {AbortSignal} signal
 */
function showBoard(root, content, match, signal) {
  const settingsOf = (/** @type {StoredMatch} */ { names, setup }) =>
    JSON.stringify([names, setup]);
  /** @type {BoardScreen | undefined} */
  let screen;
  const onChange = () => {
    // Another tab has changed the names or started a new match.
    if (settingsOf(log.match) !== settingsOf(match)) return reopen();
    if (!log.cached) return;
    const state = boardState(log.match, log.cached);
    // A new captain changes the sides.
    if (!screen?.isFor(state)) {
      const old = screen;
      screen = new BoardScreen(log, state, signal);
      root.classList.add("felt", "kitchen-page");
      old?.sheetButton.remove();
      root.querySelector("h1")?.after(screen.sheetButton);
      (old?.element ?? content).replaceWith(screen.element);
      if (old) ignoreSecondTap();
    }
    screen.show(state);
  };
  /** @param {Error} error */
  const onRefused = (error) => {
    if (screen) return toastError(error);
    fill(content, errorNotice(error), button(t("Start a new match"), "/kitchen?new"));
  };
  const onOnline = (/** @type {boolean} */ online) => showConnection(online, signal);
  const log = new TapLog(match, { onChange, onOnline, onRefused }, signal);
  onChange();
  log.refresh();
  // So that the next match can be set out during an outage.
  boardChoices(signal).catch(() => {});
  keepScreenAwake(signal);
}
