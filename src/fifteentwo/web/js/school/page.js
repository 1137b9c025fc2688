// Hands each address under /learn, /drills, /daily and /progress to its page.
import { t } from "../core/i18n.js";
import { TABLE_STYLES } from "../table/table.js";
import * as course from "./course.js";
import * as daily from "./daily.js";
import * as drill from "./drill.js";
import * as drills from "./drills.js";
import * as guide from "./guide.js";
import * as guidedDeal from "./guided-deal.js";
import * as lesson from "./lesson.js";
import * as progress from "./progress.js";
import * as throws from "./throws.js";

export const styles = [
  ...TABLE_STYLES,
  ...["guide", "online", "school", "school-exercise", "school-progress", "school-throws", "teach"],
];

/** @type {[RegExp, import("../core/router.js").Page][]} */
const PAGES = [
  [/^learn\/$/, course],
  [/^learn\/deal$/, guidedDeal],
  [/^learn\/(counting|discarding|play|endgame)$/, lesson],
  [/^learn\/throws$/, throws],
  [/^daily\/$/, daily],
  [/^learn\/[\w-]+$/, guide],
  [/^drills\/$/, drills],
  [/^drills\/(count|discard|play)$/, drill],
  [/^progress\/$/, progress],
];

/**
 * The page's one parameter is the last part of its address.
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export function show(root, visit) {
  const [area, name] = visit.params.map((part) => part.replace(/\/$/, ""));
  const route = PAGES.find(([pattern]) => pattern.test(`${area}/${name}`));
  if (!route) throw new RangeError(t("There is no page at this address."));
  return route[1].show(root, { ...visit, params: [name] });
}
