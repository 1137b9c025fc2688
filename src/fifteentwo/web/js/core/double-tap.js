// Keeps the second tap of a double tap from landing on what the first has uncovered.

const DOUBLE_TAP_MS = 350;
const CLASS = "ignoring-taps";

let lastTap = Number.NEGATIVE_INFINITY;
let timer = 0;

for (const type of ["pointerdown", "pointerup"]) {
  const note = () => {
    lastTap = performance.now();
  };
  addEventListener(type, note, { capture: true });
}

/** Call it when what is under the finger changes. It does nothing unless there was just a tap. */
export function ignoreSecondTap() {
  const remaining = lastTap + DOUBLE_TAP_MS - performance.now();
  if (remaining <= 0) return;
  const { classList } = document.documentElement;
  classList.add(CLASS);
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove(CLASS), remaining);
}

export function isIgnoringTaps() {
  return document.documentElement.classList.contains(CLASS);
}
