// Hands each address under /learn, /drills and /progress to its page.
import { loadStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @type {import("../core/router.js").Route[]} */
const PAGES = [
  [/^learn\/$/, () => import("./course.js")],
  [/^learn\/deal$/, () => import("./guided-deal.js")],
  [/^learn\/(rules|scoring|questions)$/, () => import("./guide.js")],
  [/^learn\/(counting|discarding|play|endgame)$/, () => import("./lesson.js")],
  [/^drills\/$/, () => import("./drills.js")],
  [/^drills\/(count|discard|play)$/, () => import("./drill.js")],
  [/^progress\/$/, () => import("./progress.js")],
];

/**
 * The page's one parameter is the last part of its address.
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, visit) {
  const [area, name] = visit.params.map((part) => part.replace(/\/$/, ""));
  const route = PAGES.find(([pattern]) => pattern.test(`${area}/${name}`));
  if (!route) throw new RangeError(t("There is no page at this address."));
  const [page] = await Promise.all([route[1](), loadStyles("school")]);
  if (!visit.signal.aborted) await page.show(root, { ...visit, params: [name] });
}
