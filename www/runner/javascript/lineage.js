// Follows a solver that copies its rows and then writes one digit. Reading each copy would cost as much
// as the solver's own step, but a copy is known to be its source with that one digit more.

/** @import { Changes } from "../changes.js" */

export class Lineage {
  /** @type {unknown[]} Each is a copy of the one before, and the last is on show. */
  #boards = [];
  /** @type {number[]} Where each differs from the one before. */
  #places = [];
  /** It holds only while no change is made in another way. */
  #count = -1;
  #changes;

  /** @param {Changes} changes */
  constructor(changes) {
    this.#changes = changes;
  }

  /** @param {unknown} board The one on show. */
  beginAt(board) {
    [this.#boards, this.#places, this.#count] = [[board], [-1], this.#changes.count];
  }

  end() {
    this.#count = -1;
  }

  /**
   * Logs the way to a copy of `source` that has a digit at an empty cell. False if it is not known.
   * @type {(site: number, source: unknown, copy: unknown, at: number, digit: number, a: unknown, b: unknown, c: unknown) => boolean}
   */
  branch(site, source, copy, at, digit, a, b, c) {
    const changes = this.#changes;
    const boards = this.#boards;
    const places = this.#places;
    let depth = boards.length;
    while (depth > 0 && boards[depth - 1] !== source) depth--;
    const wasEmpty = !changes.shown[at] || (depth < places.length && places[depth] === at);
    if (!depth || !digit || !wasEmpty || changes.count !== this.#count) return false;
    while (boards.length > depth) {
      const gone = /** @type {number} */ (places.pop());
      if (gone !== at) changes.write(site, gone, 0, a, b, c);
      boards.pop();
    }
    changes.write(site, at, digit, a, b, c);
    boards.push(copy);
    places.push(at);
    this.#count = changes.count;
    return true;
  }
}
