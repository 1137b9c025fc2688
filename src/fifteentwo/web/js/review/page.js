// /review asks for a record; /review/pasted and /review/TABLE[/GAME] show a review.
import { request } from "../api/request.js";
import { fill, h } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { TABLE_STYLES } from "../table/table.js";
import { recordForm } from "./form.js";
import { showReview } from "./review.js";
import { fetchReview, PASTED, reviewedRecord, typedRecord } from "./stored-record.js";

export const styles = [...TABLE_STYLES, "review", "review-board", "review-replay", "teach"];

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { params: [path], query, signal }) {
  const [table, game] = path.split("/");
  if (!table) {
    fill(frame(root, { title: t("Review a game") }), recordForm(signal));
    return;
  }
  const record = reviewedRecord.get() || typedRecord.get();
  if (table === PASTED && !record) return navigate("/review", { replace: true });

  const back = table === PASTED ? "/review" : "/";
  const content = frame(root, { title: t("The review"), back, wide: true });
  const waiting = { class: "review-waiting muted", role: "status" };
  fill(content, h("p", waiting, t("The coach is going through the game…")));
  const asked = new URLSearchParams({ ...(game && { game }) });
  if (query.has("seat")) asked.set("seat", query.get("seat") ?? "");
  const review =
    table === PASTED
      ? await fetchReview(record, asked, signal)
      : await request(`/api/tables/${encodeURIComponent(table)}/review?${asked}`, {
          table,
          signal,
        });
  if (!signal.aborted) showReview(content, review, Number(query.get("step")) || 0, signal);
}
