// Dragging a card out of the hand.

const DRAG_THRESHOLD_PX = 8;

/**
 * A card that is let go well above the hand is dropped; any other slides back. A press that
 * hardly moves stays a click.
 * @param {HTMLElement} hand
 * @param {(card: HTMLElement) => boolean} onDrop Whether the card is leaving the hand.
 */
export function dragFrom(hand, onDrop) {
  // Else Chromium treats a flicked card as a scroll, and uses the next tap to stop it.
  hand.addEventListener("touchmove", (move) => {
    if (hand.querySelector(".dragged")) move.preventDefault();
  });
  hand.addEventListener("pointerdown", (down) => {
    const card = /** @type {Element} */ (down.target).closest(".card[role=button]");
    if (!(card instanceof HTMLElement) || down.button || !down.isPrimary) return;
    const drag = new AbortController();
    const { signal } = drag;
    let isDragged = false;

    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      isDragged ||= Math.hypot(x, y) > DRAG_THRESHOLD_PX;
      if (!isDragged) return;
      card.classList.add("dragged");
      card.style.transform = `translate(${x}px, ${y}px) rotate(${x / 30}deg)`;
    };
    /** @param {PointerEvent} event */
    const release = ({ type, clientY }) => {
      const isOut = type === "pointerup" && down.clientY - clientY > card.offsetHeight / 3;
      if (!(isOut && onDrop(card))) putBack(card);
      // The click that follows a drag is part of it.
      if (isDragged) card.addEventListener("click", stopClick, { capture: true, signal });
      card.removeEventListener("pointermove", follow);
      setTimeout(() => drag.abort());
    };
    card.setPointerCapture(down.pointerId);
    card.addEventListener("pointermove", follow, { signal });
    card.addEventListener("pointerup", release, { signal });
    card.addEventListener("pointercancel", release, { signal });
  });
}

/** @param {Event} event */
function stopClick(event) {
  event.stopPropagation();
}

/** @param {HTMLElement} card */
export function putBack(card) {
  card.classList.remove("dragged");
  card.style.removeProperty("transform");
}
