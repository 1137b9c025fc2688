// The players whom this profile has blocked.
import { requestWithRetry } from "../api/request.js";
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { locale, t } from "../core/i18n.js";
import { openSheet } from "../core/sheet.js";
import { unblock } from "../online/block-sheet.js";

export async function openBlocked() {
  const content = h("div", { class: "stack" });
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
  /** @param {import("../api/types.js").Block} block */
  const row = ({ id, name, created }) => {
    const undo = async () => {
      await unblock(id);
      await draw();
      content.parentElement?.focus();
    };
    return h(
      "li",
      null,
      h("span", null, h("strong", null, name), h("small", null, format.format(1000 * created))),
      button(t("Unblock"), asyncHandler(undo), { kind: "small" }),
    );
  };
  const draw = async () => {
    /** @type {import("../api/types.js").Blocks} */
    const { blocks } = await requestWithRetry("/api/profile/blocks");
    const none = t("You have blocked nobody. To block someone, open “{sheet}” at their table.", {
      sheet: t("People and phrases"),
    });
    fill(
      content,
      blocks.length ? h("ul", { class: "blocked" }, blocks.map(row)) : h("p", null, none),
    );
  };
  await draw();
  openSheet({ title: t("Blocked players"), body: content });
}
