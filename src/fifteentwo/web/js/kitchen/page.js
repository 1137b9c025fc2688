// /kitchen: the board for a game with real cards. /kitchen?new sets out another.
import { button } from "../core/controls.js";
import { fill, h, loadStyles } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { toastError } from "../core/notices.js";
import { navigate } from "../core/router.js";
import { showLine } from "../online/line.js";
import { keepScreenAwake, saveForOffline } from "./device.js";
import { Kitchen } from "./kitchen.js";
import { keptNotes, Notebook, startAfresh } from "./notebook.js";
import { setupForm } from "./setup.js";
import { standing } from "./standing.js";

/** @typedef {import("./types.js").Notes} Notes */

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { query, signal }) {
  await loadStyles("kitchen", "kitchen-sheets");
  saveForOffline();
  const notes = keptNotes();
  if (notes && !query.has("new")) showBoard(root, notes, signal);
  else showSetup(root, notes);
}

/**
 * @param {HTMLElement} root
 * @param {Notes | null} last
 */
function showSetup(root, last) {
  const form = setupForm(last, async (notes) => {
    await startAfresh(notes);
    await navigate("/kitchen", { replace: true });
  });
  fill(
    frame(root, { title: t("With real cards"), back: last ? "/kitchen" : "/" }),
    form,
    last && h("small", null, t("This replaces the match that is on the board now.")),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Notes} notes
 * @param {AbortSignal} signal
 */
function showBoard(root, notes, signal) {
  const page = frame(root, { title: t("With real cards") });
  const matchOf = (/** @type {Notes} */ { names, setup }) => JSON.stringify([names, setup]);
  /** @type {Kitchen | undefined} */
  let kitchen;
  const onChange = () => {
    // Another tab has set out a new board.
    if (matchOf(notebook.notes) !== matchOf(notes)) return navigate("/kitchen", { replace: true });
    if (!notebook.answer) return;
    const now = standing(notebook.notes, notebook.answer);
    if (!kitchen) {
      kitchen = new Kitchen(notebook, now, signal);
      root.classList.add("felt", "kitchen-page");
      root.querySelector("h1")?.after(kitchen.sheetButton);
      page.replaceWith(kitchen.element);
    }
    kitchen.show(now);
  };
  /** @param {Error} error */
  const onRefused = (error) => {
    if (kitchen) return toastError(error);
    const notice = h("p", { class: "notice error", role: "alert" }, error.message);
    fill(page, notice, button(t("Start a new match"), "/kitchen?new"));
  };
  const onOnline = (/** @type {boolean} */ online) => showLine(online, signal);
  const notebook = new Notebook(notes, { onChange, onOnline, onRefused }, signal);
  onChange();
  notebook.refresh();
  keepScreenAwake(signal);
}
