// /friends: opens a table for several people.
import { choices } from "../api/tables.js";
import { button } from "../core/controls.js";
import { fill } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { tableForm } from "./table-form.js";

export const styles = ["guide"];

/** @param {HTMLElement} root */
export async function show(root) {
  const form = tableForm({ options: { seats: ["human", "human"] }, names: [] }, await choices(), {
    about: t("Open a table and send its link. Friends join with just a name, on any device."),
    submit: button(t("Open the table"), () => {}, { icon: "link", kind: "primary large" }),
  });
  const club = button(t("Run a club night"), "/club", { icon: "flag", kind: "quiet" });
  const quick = button(t("Quick match with a stranger"), "/quick", { icon: "search" });
  fill(frame(root, { title: t("Play with friends") }), form, quick, club);
}
