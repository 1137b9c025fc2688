// The keyboard, for widgets made of cards.

/**
 * Calls back on a click, Enter or Space. A key that is held down counts once.
 * @param {HTMLElement} element
 * @param {(event: MouseEvent | KeyboardEvent) => void} onPress
 */
export function actAsButton(element, onPress) {
  element.addEventListener("click", onPress);
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) onPress(event);
  });
}

/**
 * Lets the arrow keys, Home and End move the focus among some of an element's descendants.
 * @param {HTMLElement} element
 * @param {string} selector
 */
export function arrowKeys(element, selector) {
  element.addEventListener("keydown", (event) => {
    const items = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(selector)]);
    const at = items.indexOf(/** @type {HTMLElement} */ (event.target));
    /** @type {Record<string, number | undefined>} */
    const indices = { ArrowLeft: Math.max(at, 0) - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const to = indices[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    items.at(to % items.length)?.focus();
  });
}
