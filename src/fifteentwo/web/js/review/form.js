// Where a record is pasted or uploaded.
import { AS_TYPED, button, field } from "../core/controls.js";
import { fill, h, uniqueId, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { PASTED, pasted } from "./pasted.js";

const SIZE_LIMIT = 1_000_000;
const EXAMPLE = `[Player1 "Tu"]
[Player2 "Ada"]

Deal 1
Dealer: 2
Hand 1: 5H 5C 6D 7S JC KD throws JC KD
Hand 2: 8H 9H TS QS 4C AD throws 4C AD
Starter: 4D
Play: 7S 8H 6D 9H 5H TS 5C QS
`;

/** @param {AbortSignal} signal */
export function recordForm(signal) {
  const refusal = h("p", { class: "notice error", role: "alert", id: uniqueId() });
  const box = h("textarea", {
    class: "record-box",
    rows: 11,
    ...AS_TYPED,
    placeholder: EXAMPLE,
    "aria-describedby": refusal.id,
    oninput: () => {
      pasted.text = box.value;
    },
  });
  box.value = pasted.text;
  const send = h("button", { class: "button primary" }, t("Review it"));

  /** @param {string} text */
  const review = async (text) => {
    box.value = text;
    pasted.text = box.value;
    fill(refusal);
    update(fill(send, t("Thinking…")), { disabled: true });
    try {
      await pasted.review(new URLSearchParams(), signal);
      navigate(`/review/${PASTED}`);
    } catch (error) {
      if (signal.aborted) return;
      const { message, line } = /** @type {Error & {line?: number}} */ (error);
      fill(refusal, message);
      if (line) selectLine(box, line);
      refusal.scrollIntoView({ block: "nearest" });
    }
    update(fill(send, t("Review it")), { disabled: false });
  };

  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file?.size > SIZE_LIMIT)
      fill(refusal, t("That file is too large: a record has up to 1 MB."));
    else if (file) await review(decode(new Uint8Array(await file.arrayBuffer())));
    chooser.value = "";
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    review(box.value);
  };
  return h(
    "form",
    { class: "stack", onsubmit },
    h("p", null, t("The coach goes through a game card by card, and says what was best and why.")),
    field(t("Paste a game record, or type one as in the example"), box),
    refusal,
    h(
      "div",
      { class: "row" },
      send,
      button(t("Open a file"), () => chooser.click(), { icon: "upload" }),
      button(t("Try the example"), () => review(EXAMPLE), { kind: "quiet" }),
    ),
    chooser,
    h("p", null, h("a", { href: "/progress" }, t("Your own games are listed under Progress."))),
  );
}

/**
 * A file's text, as Windows may have saved it. It goes into the box, where a slip can be mended.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (bytes[0] === 0xff || bytes[0] === 0xfe || zero >= 0) {
    const isBig = bytes[0] === 0xfe || (bytes[0] !== 0xff && zero % 2 === 0);
    return new TextDecoder(isBig ? "utf-16be" : "utf-16le").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {number} line From 1.
 */
function selectLine(box, line) {
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.focus();
  box.scrollTop = (box.scrollHeight * (line - 4)) / lines.length;
}
