// One exercise of any drill: the question, and then how it went.
import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { ignoreSecondTap } from "../core/double-tap.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { choiceExercise } from "./choice-exercise.js";
import { countExercise } from "./count-exercise.js";

/** @typedef {(mark: import("../api/types.js").Mark, headline: string, explanation: HTMLElement) => void} OnMarked */

/**
 * @param {import("../api/types.js").Exercise} task
 * @param {(event: Event) => unknown} onNext
 * @param {object} [options]
 * @param {(mark: import("../api/types.js").Mark) => void} [options.onMark]
 * @param {import("./choice-exercise.js").Send} [options.send] For a choice that is no drill's.
 */
export function exercise(task, onNext, { onMark, send } = {}) {
  /** @type {OnMarked} */
  const onMarked = (mark, headline, explanation) => {
    const result = h(
      "div",
      { class: ["result panel stack", mark.right ? "right" : "wrong"], tabindex: -1 },
      h("p", { class: "headline" }, icon(mark.right ? "check" : "again"), headline),
      explanation,
      h("small", null, repeatNote(mark), " ", reviewLink(task)),
    );
    const next = button(t("Next"), onNext, { kind: "primary" });
    element.append(result, h("div", { class: "step-buttons" }, next));
    ignoreSecondTap();
    result.focus({ preventScroll: true });
    result.scrollIntoView({ block: "nearest" });
    onMark?.(mark);
  };
  const question =
    task.drill === "count" ? countExercise(task, onMarked) : choiceExercise(task, onMarked, send);
  const origin = task.again?.table ? t("From one of your games") : t("You missed this one before");
  const element = h(
    "div",
    { class: "exercise", "data-position": task.position },
    task.again && h("p", { class: "again" }, icon("again"), origin),
    question,
  );
  // It replaces the button that was just tapped.
  ignoreSecondTap();
  return element;
}

/** @param {import("../api/types.js").Mark} mark */
function repeatNote({ right, comes_back: comesBack, learnt }) {
  if (learnt) return t("Right three times running: this one will not come back.");
  if (!comesBack) return "";
  return right
    ? t("It will come back later, to make sure.")
    : t("It will come back in the drills.");
}

/** @param {import("../api/types.js").Exercise} task */
function reviewLink({ again }) {
  const href = again?.table && `/review/${again.table}/${again.game}`;
  return href && h("a", { href }, t("Open that game’s review"));
}
