// Loads the reader's language, then hands each address to its page module.
import { recoverProfile } from "./api/profile-backup.js";
import { isServerless } from "./core/address.js";
import { loadCatalogue } from "./core/i18n.js";
import { toast } from "./core/notices.js";
import { startRouter } from "./core/router.js";
import { applySettings, LANGUAGES, settings } from "./core/settings.js";

/** @type {import("./core/router.js").Route[]} */
const ROUTES = [
  [/^\/$/, () => import("./home/page.js")],
  [/^\/t\/([\w-]+)\/?$/, () => import("./table/page.js")],
  [/^\/together\/?$/, () => import("./together/page.js")],
  [/^\/kitchen\/?$/, () => import("./kitchen/page.js")],
  [/^\/review(?:\/(.*))?$/, () => import("./review/page.js")],
  [/^\/last-night\/?$/, () => import("./review/entry.js")],
  [/^\/analysis\/?$/, () => import("./analysis/page.js")],
  [/^\/(learn|drills|daily|progress)(?:\/(.*))?$/, () => import("./school/page.js")],
];
if (!isServerless) {
  ROUTES.push(
    [/^\/friends\/?$/, () => import("./online/page.js")],
    [/^\/leaderboard\/?$/, () => import("./school/leaderboard.js")],
    [/^\/quick\/?$/, () => import("./home/quick-match.js")],
    [/^\/club(?:\/(\w+)(?:\/(screen|print|season))?)?\/?$/, () => import("./club/page.js")],
  );
}

applySettings();
Promise.all([loadCatalogue(), recoverProfile()]).then(([isTranslated]) => {
  startRouter(ROUTES);
  if (!isTranslated) toast(LANGUAGES[settings.language].notLoaded);
});
