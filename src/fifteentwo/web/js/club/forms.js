// What the club's forms share.
import { asyncHandler } from "../core/async-handler.js";
import { button } from "../core/controls.js";
import { fill, h, uniqueId, update } from "../core/dom.js";
import { errorText } from "../core/notices.js";
import { openSheet } from "../core/sheet.js";

/**
 * A sheet that closes once `submit` succeeds, and otherwise says why and keeps what was typed.
 * @param {object} parts
 * @param {string} parts.title
 * @param {import("../core/dom.js").Leaf[]} parts.fields
 * @param {string} parts.confirm
 * @param {() => Promise<unknown>} parts.submit Resolves to false to keep the sheet open.
 * @param {import("../core/dom.js").Leaf[]} [parts.below]
 */
export function formSheet({ title, fields, confirm, submit, below }) {
  const [id, problem] = [uniqueId(), problemNotice()];
  const send = async () => {
    fill(problem);
    try {
      if ((await submit()) !== false) sheet.close();
    } catch (error) {
      fill(problem, errorText(error)).scrollIntoView({ block: "nearest" });
    }
  };
  const form = h("form", { id, class: "stack", onsubmit: asyncHandler(send) }, fields, problem);
  const agree = button(confirm, () => {}, { kind: "primary" });
  const sheet = openSheet({
    title,
    body: [form, ...(below ?? [])],
    actions: update(agree, { type: "submit", form: id }),
  });
  return sheet;
}

export function problemNotice() {
  return h("p", { class: "notice error", role: "alert" });
}

/** @param {string[]} notes */
export function warnings(notes) {
  return notes.map((note) => h("p", { class: "notice club-warning" }, note));
}

/** @param {import("../core/dom.js").Props} props */
export function numberInput(props) {
  return h("input", { inputmode: "numeric", autocomplete: "off", maxlength: 4, ...props });
}

/**
 * @param {HTMLInputElement} input
 * @param {string} problem What to say if it holds anything but a whole number.
 * @returns {number | null} Null if it is empty.
 */
export function numberIn(input, problem) {
  const typed = input.value.normalize("NFKC").trim();
  if (typed && !/^-?\d+$/.test(typed)) throw new RangeError(problem);
  return typed ? Number(typed) : null;
}

/**
 * @param {{value: string | number, label: string}[]} options
 * @param {string | number | null} chosen
 */
export function select(options, chosen) {
  return h(
    "select",
    null,
    options.map(({ value, label }) => h("option", { value, selected: value === chosen }, label)),
  );
}
