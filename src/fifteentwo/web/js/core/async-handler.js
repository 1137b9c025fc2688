import { toastError } from "./notices.js";

/**
 * A listener that runs one request at a time, and says why if it is refused.
 * @param {() => Promise<unknown>} work
 */
export function asyncHandler(work) {
  let isBusy = false;
  /** @param {Event} event */
  return async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await work().catch(toastError);
    isBusy = false;
  };
}
