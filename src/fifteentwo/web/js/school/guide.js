// The rules, the scoring guide and the common questions, as a page.
import { frame, setTitle } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { setAddress } from "../core/router.js";
import { guideTabs } from "../guide/guide.js";

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { params: [name] }) {
  const content = frame(root, { title: t("Rules and scoring"), back: "/learn" });
  const guides = await guideTabs(name, "h2", (guide) => {
    setAddress(`/learn/${guide.name}`);
    setTitle(guide.title);
  });
  content.append(guides);
}
