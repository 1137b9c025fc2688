// Progress and the drills keep variants apart. The address says which one is on show.
import { field } from "../core/controls.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";

/**
 * @param {string} address
 * @param {string | null} variant
 */
export function inVariant(address, variant) {
  if (!variant) return address;
  return `${address}${address.includes("?") ? "&" : "?"}${new URLSearchParams({ variant })}`;
}

/**
 * Opens the same page for another variant.
 * @param {string} path
 * @param {{name: string, title: string}[]} variants
 * @param {string | null} chosen
 */
export function variantChooser(path, variants, chosen) {
  const options = variants.map(({ name, title }) =>
    h("option", { value: name, selected: name === chosen }, title),
  );
  const onchange = () => navigate(inVariant(path, select.value), { replace: true });
  const select = h("select", { onchange }, options);
  return field(t("Kind of cribbage"), select);
}
