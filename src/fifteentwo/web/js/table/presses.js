// Keeps one press from answering two prompts, and the keyboard's focus from getting lost.

const ECHO_MS = 400;

let lastPress = Number.NEGATIVE_INFINITY;

/**
 * Notes a press, and says whether it only repeats the last: a double tap, a double Enter or a key
 * held down, any of which may land on a prompt that has appeared in between.
 * @param {UIEvent} press
 */
export function isEcho({ detail }) {
  const now = performance.now();
  const isSoon = now - lastPress < ECHO_MS;
  lastPress = now;
  // The detail is 0 from the keyboard, and otherwise counts the taps in a row.
  return isSoon && (detail === 0 || detail === 2);
}

/**
 * Wraps what a prompt's button does, so that an echo does nothing.
 * @param {() => void} action
 * @returns {(press: UIEvent) => void}
 */
export function deliberate(action) {
  return (press) => isEcho(press) || action();
}

/**
 * Moves the focus to a new prompt, unless the player has put it somewhere else.
 * @param {HTMLElement} element
 */
export function takeFocus(element) {
  const loose = "body, main, .table-hand *, .table-actions *, .table-panel *";
  if (document.activeElement?.matches(loose) ?? true) element.focus({ preventScroll: true });
}
