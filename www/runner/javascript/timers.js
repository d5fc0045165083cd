// Timers that fire in the order of their times, without waiting for them.

export class Timers {
  /** @type {Map<number, { at: number, fire: () => void }>} In the order they were set, which breaks ties. */
  #waiting = new Map();
  #now = 0;
  #lastId = 0;

  /** @type {(repeats: boolean) => (task: Function, ms?: number, ...args: unknown[]) => number} */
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
      return id;
    };

  /** @param {number} id */
  #clear = (id) => void this.#waiting.delete(id);

  /** What a program is given. */
  functions = {
    setTimeout: this.#setter(false),
    setInterval: this.#setter(true),
    clearTimeout: this.#clear,
    clearInterval: this.#clear,
    /** @type {(task: Function, ...args: unknown[]) => number} */
    setImmediate: (task, ...args) => this.#setter(false)(task, 0, ...args),
    /** @type {(task: Function) => number} */
    requestAnimationFrame: (task) => this.#setter(false)(() => task(this.#now), 16),
  };

  get hasNext() {
    return this.#waiting.size > 0;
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
