/** @import { Solver } from "../engine.js" */

/** Several runs on one clock, with the members of a `Solver` that a player needs. */
export class Race {
  position = 0;
  estimate = null;

  /** @param {Solver[]} lanes */
  constructor(lanes) {
    this.lanes = lanes;
  }

  /**
   * @param {number} position
   * @param {{ budgetMs: number }} options
   */
  seek(position, { budgetMs }) {
    const share = { budgetMs: budgetMs / this.lanes.length };
    const behind = this.lanes.filter((lane) => !lane.seek(position, share));
    // The leaders wait for the slowest. Their checkpoints keep what they gained.
    const clock = Math.min(position, ...behind.map((lane) => lane.position));
    for (const lane of this.lanes) lane.seek(clock);
    this.position = Math.max(...this.lanes.map((lane) => lane.position));
    return behind.length === 0;
  }

  /** @param {number} budgetMs */
  scan(budgetMs) {
    const open = this.#openLanes;
    open.find((lane) => lane.scanned === this.scanned)?.scan(budgetMs);
    return this.length !== null;
  }

  get #openLanes() {
    return this.lanes.filter((lane) => lane.length === null);
  }

  get length() {
    return this.#openLanes.length ? null : Math.max(...this.lanes.map((lane) => lane.scanned));
  }

  get scanned() {
    return this.length ?? Math.min(...this.#openLanes.map((lane) => lane.scanned));
  }

  free() {
    for (const lane of this.lanes) lane.free();
  }
}
