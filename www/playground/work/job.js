// Work that the user can cancel.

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

/**
 * @template T
 * @typedef {(signal: AbortSignal) => Promise<T>} Work
 */

/**
 * One piece of work at a time: starting another cancels the one before.
 * @template [T=void]
 */
export class Job {
  /** @type {AbortController | null} */
  #controller = null;
  #onChange;
  /** @type {T | undefined} What the last piece of work gave. */
  result;
  /** @type {unknown} Why it failed, if it did. */
  error = null;

  /** @param {() => void} onChange Called when work starts and when it ends. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get running() {
    return this.#controller !== null;
  }

  /** @param {Work<T>} work */
  async start(work) {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    this.error = null;
    this.result = undefined;
    const done = work(signal).catch((error) => {
      if (!signal.aborted) this.error = error;
      return undefined;
    });
    this.#onChange();
    const result = await done;
    if (!signal.aborted) this.cancel(result);
  }

  /** @param {T} [result] */
  cancel(result) {
    this.#controller?.abort();
    this.#controller = null;
    this.result = result;
    this.#onChange();
  }
}
