// Long work runs in slices, with the page free in between.

export const SLICE_MS = 6;

/**
 * Lets the page draw and respond.
 * @param {AbortSignal} signal
 * @throws If the work has been cancelled.
 */
export async function breathe(signal) {
  // Timers would be held back by 4 ms each, and by a second in a background tab.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

/**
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
 * Stops waiting for a promise when the work is cancelled.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} signal
 * @returns {Promise<T>}
 */
export function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

/** One piece of work at a time: starting another cancels the one before. */
export class Job {
  /** @type {AbortController | null} */
  #controller = null;
  #onChange;
  /** @type {unknown} Why the last piece of work failed, if it did. */
  error = null;

  /** @param {() => void} onChange Called when work starts and when it ends. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get running() {
    return this.#controller !== null;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async start(work) {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    this.error = null;
    const done = work(signal).catch((error) => {
      if (!signal.aborted) this.error = error;
    });
    this.#onChange();
    await done;
    if (!signal.aborted) this.cancel();
  }

  cancel() {
    this.#controller?.abort();
    this.#controller = null;
    this.#onChange();
  }
}
