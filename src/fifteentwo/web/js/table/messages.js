// The box for calls and advice, which shows a sign while there is more to scroll to.
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

const SIGN_PX = 14;

/** @param {HTMLElement[]} parts */
export function messageBox(...parts) {
  const box = h(
    "div",
    { class: "table-messages", tabindex: 0, role: "group", "aria-label": t("Calls and advice") },
    parts,
  );
  const updateSign = () =>
    box.classList.toggle("has-more", box.scrollHeight - box.scrollTop - box.clientHeight > 1);
  const sizes = new ResizeObserver(updateSign);
  for (const element of [box, ...parts]) sizes.observe(element);
  box.addEventListener("scroll", updateSign);
  return box;
}

/**
 * Scrolls the box, and never the page, to the call that is being said.
 * @param {HTMLElement} box
 */
export function scrollToCall(box) {
  const call = box.querySelector(".saying")?.getBoundingClientRect();
  const hidden = call ? call.bottom + SIGN_PX - box.getBoundingClientRect().bottom : 0;
  if (hidden > 0) box.scrollTop += hidden;
}
