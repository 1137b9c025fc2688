// A lesson, one idea to a screen, and then its practice.
import { insist } from "../api/request.js";
import { attempt } from "../core/attempt.js";
import { button } from "../core/controls.js";
import { fill, h, update } from "../core/dom.js";
import { frame } from "../core/frame.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { setAddress } from "../core/router.js";
import { waitIn } from "../core/waiting.js";
import { exercise } from "./exercise.js";
import { prose } from "./prose.js";
import { drillName, finishLesson, way } from "./ways.js";

/** @typedef {import("./types.js").Lesson} Lesson */

/**
 * @param {HTMLElement} root
 * @param {import("../core/router.js").Visit} visit
 */
export async function show(root, { params: [name], query, signal }) {
  /** @type {Lesson} */
  const lesson = await insist(`/api/school/lessons/${name}`, { signal });
  const { sections, practice } = lesson;
  const last = sections.length + practice.length;
  const bar = h("progress", { max: last, "aria-label": t("How far through the lesson") });
  const screen = h("div", { class: "stack lesson-screen", tabindex: -1 });
  frame(root, { title: lesson.title, back: "/learn" }).append(bar, screen);

  /** @param {number} step */
  const contentOf = async (step) => {
    if (step < sections.length) return idea(lesson, step, turnTo);
    if (step === last) return ending(lesson);
    const number = step - sections.length;
    const { drill, position } = practice[number];
    const path = `/api/school/drills/${drill}/exercise?${new URLSearchParams({ position })}`;
    const set = await waitIn(screen, insist(path, { signal }));
    const heading = t("Practice {number} of {all}", { number: number + 1, all: practice.length });
    return [h("h2", { class: "eyebrow" }, heading), exercise(set, turnTo(step + 1))];
  };
  /** @param {number} step */
  const draw = async (step) => {
    fill(screen, await contentOf(step));
    update(bar, { value: step });
  };
  /** @param {number} step */
  const turnTo = (step) =>
    attempt(async () => {
      if (step === last) await finishLesson(name);
      if (signal.aborted) return;
      // An exercise takes a moment to arrive, and a reload meanwhile must not go back a step.
      setAddress(`/learn/${name}?step=${step + 1}`);
      await draw(step);
      if (signal.aborted) return;
      screen.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  const asked = Math.trunc(Number(query.get("step"))) || 1;
  await draw(Math.min(Math.max(asked - 1, 0), last));
}

/**
 * @param {Lesson} lesson
 * @param {number} step
 * @param {(step: number) => (event: Event) => unknown} turnTo
 */
function idea({ sections }, step, turnTo) {
  const onward = step + 1 < sections.length ? t("Continue") : t("Try it yourself");
  return [
    h("h2", null, sections[step].title),
    prose(sections[step]),
    h(
      "div",
      { class: "onward" },
      step > 0 && button(t("Back"), turnTo(step - 1)),
      button(onward, turnTo(step + 1), { kind: "primary" }),
    ),
  ];
}

/** @param {Lesson} lesson */
function ending({ summary, practice, next }) {
  const [{ drill }] = practice;
  const onward = next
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
      { class: "ways" },
      way({ ...onward, state: "next" }),
      way({
        to: `/drills/${drill}`,
        sign: icon("target"),
        title: drillName(drill),
        hint: t("More practice, for as long as you like"),
      }),
    ),
  ];
}
