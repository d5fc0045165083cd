// Timers that fire in the order of their times, without waiting for them.

/** @typedef {{ ref(): Timer, unref(): Timer, valueOf(): number }} Timer As Node returns. It also serves as a page's number. */

export class Timers {
  /** @type {Map<number, { at: number, fire: () => void }>} In the order they were set, which breaks ties. */
  #waiting = new Map();
  /** @type {Set<number>} Those that don't keep the program running. */
  #weak = new Set();
  #now = 0;
  #lastId = 0;

  /** @type {(repeats: boolean) => (task: Function, ms?: number, ...args: unknown[]) => Timer} */
  #setter =
    (repeats) =>
    (task, ms, ...args) => {
      const id = ++this.#lastId;
      // As in Node, no timer is quicker than a millisecond, so one that repeats can't starve the others.
      const wait = () =>
        this.#waiting.set(id, { at: this.#now + Math.max(1, Number(ms) || 0), fire });
      function fire() {
        if (repeats) wait();
        task(...args);
      }
      wait();
      /** @type {Timer} */
      const timer = {
        ref: () => (this.#weak.delete(id), timer),
        unref: () => (this.#weak.add(id), timer),
        valueOf: () => id,
      };
      return timer;
    };

  /** @param {Timer} timer */
  #clear = (timer) => void this.#waiting.delete(Number(timer));

  /** What a program is given. */
  functions = {
    setTimeout: this.#setter(false),
    setInterval: this.#setter(true),
    clearTimeout: this.#clear,
    clearInterval: this.#clear,
    /** @type {(task: Function, ...args: unknown[]) => Timer} */
    setImmediate: (task, ...args) => this.#setter(false)(task, 0, ...args),
    /** @type {(task: Function) => Timer} */
    requestAnimationFrame: (task) => this.#setter(false)(() => task(this.#now), 16),
  };

  get hasNext() {
    return [...this.#waiting.keys()].some((id) => !this.#weak.has(id));
  }

  fireNext() {
    const [id, { at, fire }] = [...this.#waiting].reduce((first, one) =>
      one[1].at < first[1].at ? one : first,
    );
    this.#waiting.delete(id);
    this.#now = at;
    fire();
  }
}
