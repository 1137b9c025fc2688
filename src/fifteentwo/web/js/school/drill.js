// One drill, without end.
import { requestWithRetry } from "../api/request.js";
import { asyncHandler } from "../core/async-handler.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { showWhileWaiting } from "../core/waiting.js";
import { exercise } from "./exercise.js";
import { drillName, studyGames } from "./links.js";
import { inVariant } from "./variant.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { params: [drill], query, signal }) {
  const variant = query.get("variant");
  const tally = h("p", { class: "drill-tally muted" });
  const screen = h("div", { class: "lesson-screen", tabindex: -1 });
  frame(root, { title: drillName(drill), back: inVariant("/drills", variant) }).append(
    screen,
    tally,
  );
  const results = { tried: 0, solved: 0 };
  // A new exercise follows each old mistake, so that mistakes do not come in a row.
  let fresh = false;

  /** @param {import("../api/types.js").Mark} mark */
  const onMark = ({ right }) => {
    results.tried += 1;
    results.solved += Number(right);
    fill(tally, t("{solved} right out of {tried}", results));
  };
  const showNext = async () => {
    const path = inVariant(`/api/school/drills/${drill}/next?fresh=${fresh}`, variant);
    /** @type {import("../api/types.js").Exercise} */
    const task = await showWhileWaiting(screen, requestWithRetry(path, { signal }));
    fresh = !!task.again;
    fill(screen, exercise(task, asyncHandler(showNext), { onMark }));
    if (results.tried) screen.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  await showNext();
  // The drill works without this; the progress page is where a failure is reported.
  studyGames(signal).catch(() => {});
}
