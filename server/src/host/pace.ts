import { setImmediate } from 'node:timers/promises';

/** Slices are short, since a request takes several turns of the event loop and waits for a slice in each. */
const SLICE_MS = 2;

/** Visits items in slices of time, letting messages and signals through in between. Throws once `signal` aborts. */
export async function inSlices<T>(
  items: Iterable<T>,
  signal: AbortSignal | undefined,
  visit: (item: T) => void,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    signal?.throwIfAborted();
    visit(item);
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
  signal?.throwIfAborted();
}

/** Runs a generator's steps in slices of time, as `inSlices` does. */
export async function inTurns<T>(steps: Generator<void, T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    await setImmediate();
    signal.throwIfAborted();
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < sliceEnd);
  }
}
