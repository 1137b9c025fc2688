// A lesson, one idea to a screen, and then its practice. Each screen has an address of its own.
import { requestWithRetry } from "../api/request.js";
import { button } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { ignoreSecondTap } from "../core/double-tap.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { navigate, setAddress } from "../core/router.js";
import { showWhileWaiting } from "../core/waiting.js";
import { markdown } from "../guide/markdown.js";
import { exercise } from "./exercise.js";
import { drillName, finishLesson, linkCard } from "./links.js";

/** @typedef {import("../api/types.js").Lesson} Lesson */

/** @type {Map<string, Lesson>} */
const fetched = new Map();

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { params: [name], query, signal }) {
  /** @type {Lesson} */
  const lesson =
    fetched.get(name) ?? (await requestWithRetry(`/api/school/lessons/${name}`, { signal }));
  fetched.set(name, lesson);
  const { sections, practice } = lesson;
  const last = sections.length + practice.length;
  let step = Number(query.get("step") ?? 1) - 1;
  if (!Number.isInteger(step) || step < 0 || step > last) {
    step = 0;
    setAddress(`/learn/${name}`);
  }
  const label = t("How far through the lesson");
  const bar = h("progress", { max: last, value: step, "aria-label": label });
  const screen = h("div", { class: "stack lesson-screen" });
  frame(root, { title: lesson.title, back: "/learn" }).append(bar, screen);

  if (step < sections.length) {
    fill(screen, sectionScreen(lesson, step));
  } else if (step < last) {
    const number = step - sections.length;
    const { drill, position } = practice[number];
    const path = `/api/school/drills/${drill}/exercise?${new URLSearchParams({ position })}`;
    const task = await showWhileWaiting(screen, requestWithRetry(path, { signal }));
    const heading = t("Practice {number} of {all}", { number: number + 1, all: practice.length });
    const onNext = () => navigate(stepAddress(lesson, step + 1));
    fill(screen, h("h2", { class: "practice-heading" }, heading), exercise(task, onNext));
  } else {
    // The screen says "finished" only once that is stored.
    await showWhileWaiting(screen, finishLesson(name));
    fill(screen, ending(lesson));
  }
  ignoreSecondTap();
}

/**
 * @param {Lesson} lesson
 * @param {number} step From 0.
 */
function stepAddress({ name }, step) {
  return `/learn/${name}?step=${step + 1}`;
}

/**
 * @param {Lesson} lesson
 * @param {number} step
 */
function sectionScreen(lesson, step) {
  const { sections } = lesson;
  const forward = step + 1 < sections.length ? t("Continue") : t("Try it yourself");
  return [
    h("h2", null, sections[step].title),
    markdown(sections[step]),
    h(
      "div",
      { class: "step-buttons" },
      step > 0 && button(t("Back"), stepAddress(lesson, step - 1)),
      button(forward, stepAddress(lesson, step + 1), { kind: "primary" }),
    ),
  ];
}

/** @param {Lesson} lesson */
function ending({ summary, practice, next }) {
  const [{ drill }] = practice;
  const forward = next
    ? { to: `/learn/${next.name}`, sign: icon("book"), title: next.title, hint: t("Next lesson") }
    : { to: "/", sign: icon("cards"), title: t("Play a game"), hint: t("Put it all to work") };
  return [
    h(
      "div",
      { class: "lesson-done stack centred" },
      icon("check"),
      h("h2", null, t("Lesson finished")),
      h("p", { class: "muted" }, summary),
    ),
    h(
      "div",
      { class: "link-cards" },
      linkCard({ ...forward, state: "next" }),
      linkCard({
        to: `/drills/${drill}`,
        sign: icon("target"),
        title: drillName(drill),
        hint: t("More practice, for as long as you like"),
      }),
    ),
  ];
}
