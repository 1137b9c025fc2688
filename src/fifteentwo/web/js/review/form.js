// Where a record is pasted or uploaded.
import { AS_TYPED, button, field } from "../core/controls.js";
import { fill, h, uniqueId, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { errorText } from "../core/notices.js";
import { navigate } from "../core/router.js";
import { fetchReview, PASTED, reviewedRecord, typedRecord } from "./stored-record.js";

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
    oninput: () => typedRecord.set(box.value),
  });
  box.value = typedRecord.get();
  const send = h("button", { class: "button primary" }, t("Review it"));
  const replaceOffer = h("p", { hidden: true });

  /**
   * @param {string} text
   * @param {number} [line] The line to select.
   */
  const putInBox = (text, line) => {
    box.value = text;
    typedRecord.set(box.value);
    replaceOffer.hidden = true;
    if (line) selectLine(box, line);
  };
  /** @param {string} text The box's own, or a file's or the example, which never replace it unasked. */
  const review = async (text) => {
    if (send.disabled) return;
    if (!box.value.trim()) putInBox(text);
    fill(refusal);
    replaceOffer.hidden = true;
    update(fill(send, t("Thinking…")), { disabled: true });
    try {
      await fetchReview(text, new URLSearchParams(), signal);
      reviewedRecord.set(text);
      navigate(`/review/${PASTED}`);
    } catch (error) {
      if (signal.aborted) return;
      const { line } = /** @type {{line?: number}} */ (error);
      fill(refusal, errorText(error));
      if (line && text === box.value) selectLine(box, line);
      else if (line) {
        const replace = button(t("Replace my text with the file"), () => putInBox(text, line));
        fill(replaceOffer, replace).hidden = false;
      }
      refusal.scrollIntoView({ block: "nearest" });
    }
    update(fill(send, t("Review it")), { disabled: false });
  };

  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file?.size > SIZE_LIMIT) {
      fill(refusal, t("That file is too large: a record has up to 1 MB."));
      replaceOffer.hidden = true;
    } else if (file) {
      // A textarea holds every line break as a line feed.
      await review(decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, "\n"));
    }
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
    button(t("Tap in last night’s game"), "/last-night", { icon: "cards" }),
    field(t("Paste a game record, or type one as in the example"), box),
    refusal,
    replaceOffer,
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
 * A file's text, as Windows may have saved it.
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
