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

/**
 * Runs work in turn with everyone else's. Its first slice runs at once.
 * @param {(budgetMs: number) => boolean} slice Returns true when the work is done.
 * @param {AbortSignal} signal
 * @param {number} [patienceMs] The time to spend in slices.
 * @returns {Promise<boolean>} False if patience ran out first.
 */
export async function inSlices(slice, signal, patienceMs = Infinity) {
  for (let spent = SLICE_MS; !slice(SLICE_MS); spent += SLICE_MS) {
    if (spent >= patienceMs) return false;
    await breathe(signal);
  }
  return true;
}

/**
 * Waits for a turn, so that the page can draw and respond.
 * @param {AbortSignal} signal
 * @throws If the work has been cancelled.
 */
export async function breathe(signal) {
  await new Promise((resolve) => schedule(() => (resolve(null), false)));
  signal.throwIfAborted();
}
