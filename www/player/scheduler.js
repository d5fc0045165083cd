// Long work runs on the main thread in short slices, since many pages forbid workers. All widgets
// share one queue, so that twenty of them are no harder on a page than one.

/** Short enough that a frame is never kept waiting long. */
export const SLICE_MS = 4;

/**
 * Work that pauses at each `yield`, after a slice at the most.
 * @template [T=void]
 * @typedef {Generator<void, T, void>} Sliced
 */

/** @type {Set<() => boolean>} */
const waiting = new Set();
/** @type {MessagePort | undefined} */
let doorbell;
let rung = false;

/**
 * Calls `slice` in turn with everyone else's, until it returns false.
 * @param {() => boolean} slice
 */
export function schedule(slice) {
  waiting.add(slice);
  ring();
}

function ring() {
  if (rung || waiting.size === 0) return;
  if (!doorbell) {
    // Timers are held back by 4 ms each, which would halve the speed.
    const channel = new MessageChannel();
    channel.port1.onmessage = runNext;
    doorbell = channel.port2;
  }
  rung = true;
  doorbell.postMessage(null);
}

function runNext() {
  rung = false;
  const [slice] = waiting;
  waiting.delete(slice);
  try {
    if (slice()) waiting.add(slice);
  } finally {
    ring();
  }
}
