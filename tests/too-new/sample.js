// Shows that the browser-support checks can fail: `make lint` fails if a line here is let through.

// eslint-disable-next-line baseline-js/use-baseline
await Promise.resolve();
// eslint-disable-next-line baseline-js/use-baseline
export const idle = requestIdleCallback(() => {});
// @ts-expect-error
export const signal = AbortSignal.any([]); // eslint-disable-line baseline-js/use-baseline
// @ts-expect-error
export const union = new Set().union(new Set());
// @ts-expect-error
export const popover = document.body.showPopover();
// @ts-expect-error
export const pattern = /[a]/v;
