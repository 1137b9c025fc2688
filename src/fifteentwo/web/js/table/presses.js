// Keeps one press from answering two prompts, and the keyboard's focus from getting lost.

const REPEAT_MS = 400;

let lastPress = Number.NEGATIVE_INFINITY;

/**
 * Notes a press, and says whether it only repeats the last: a double tap, a double Enter or a key
 * held down, any of which may land on a prompt that has appeared in between.
 * @param {UIEvent} press
 */
export function isRepeatedPress({ detail }) {
  const now = performance.now();
  const isSoon = now - lastPress < REPEAT_MS;
  lastPress = now;
  // The detail is 0 from the keyboard, and otherwise counts the taps in a row.
  return isSoon && (detail === 0 || detail === 2);
}

/**
 * Wraps what a prompt's button does, so that a repeated press does nothing.
 * @param {() => void} action
 * @returns {(press: UIEvent) => void}
 */
export function unlessRepeated(action) {
  return (press) => isRepeatedPress(press) || action();
}

/**
 * Moves the focus to a new prompt, unless the player has put it somewhere else.
 * @param {HTMLElement} element
 */
export function takeFocus(element) {
  const movable = "body, main, .table-hand *, .table-actions *, .table-panel *";
  if (document.activeElement?.matches(movable) ?? true) element.focus({ preventScroll: true });
}
