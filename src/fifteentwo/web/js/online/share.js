// A link to pass on: as a QR code, to copy, or through the device's own sharing.
import { choices, qrCode } from "../api/tables.js";
import { hrefOf, isServerless } from "../core/address.js";
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toast } from "../core/notices.js";

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} table */
export function invitation(table) {
  return offerLink(`/t/${table}`, t("The link to this table"));
}

/**
 * A link to a page of this site, with a warning in place of its QR code if no other device could
 * open it.
 * @param {string} path
 * @param {string} label Names the link for screen readers.
 */
export async function offerLink(path, label) {
  const origin = await publicOrigin();
  const url = new URL(hrefOf(path), origin ?? location.origin).href;
  const src = origin && (await qrCode(url).catch(() => null));
  const box = h("input", { readonly: true, value: url, "aria-label": label });
  box.addEventListener("focus", () => box.select());
  // Closing the device's share sheet rejects, and is no error.
  const send = () => navigator.share({ url }).catch(() => {});
  const share = h(
    "div",
    { class: "share" },
    src && h("img", { src, alt: t("The link as a QR code"), width: 160, height: 160 }),
    box,
    button(t("Copy the link"), () => copy(box), { icon: "link", kind: "primary" }),
    "share" in navigator && button(t("Send…"), send, { icon: "upload" }),
  );
  return [!origin && localWarning(), share];
}

/** Where another device finds these pages, if it can. */
async function publicOrigin() {
  if (isServerless) return location.href;
  if (!THIS_MACHINE.test(location.hostname)) return location.origin;
  return (await choices().catch(() => null))?.home_address;
}

function localWarning() {
  return h(
    "p",
    { class: "notice local-warning" },
    t("This link works only on this computer. To let in others on your network, start with:"),
    h("code", null, "fifteentwo serve --host 0.0.0.0"),
  );
}

/** @param {HTMLInputElement} box */
async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // Over plain HTTP there is no clipboard API, but a selection can still be copied.
    box.focus();
    box.setSelectionRange(0, box.value.length);
    if (!document.execCommand("copy")) return toast(t("The link is selected: copy it from there."));
  }
  toast(t("Link copied"));
}
