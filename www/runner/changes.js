// The board on show, and the log of its changes that is yet to be sent.
import { LIMITS } from "./protocol.js";

/** @typedef {{ at: number, digit: number }} Cell */

const LARGEST_VARIABLE = 9999;

/** @param {unknown} value */
function codeOf(value) {
  if (typeof value === "number")
    return (value | 0) === value && value > -100 && value < LARGEST_VARIABLE
      ? value
      : LIMITS.unknown;
  const code = typeof value === "string" && value.length === 1 ? value.charCodeAt(0) : 0;
  return code >= 32 && code < 127 ? LIMITS.charBase + code : LIMITS.unknown;
}

export class Changes {
  count = 0;
  #log = new Int16Array((LIMITS.batchChanges + 1) * LIMITS.changeWidth);
  #logged = 0;
  #due = 1;
  #onDue;
  #writtenAt;

  /**
   * @param {number[]} puzzle
   * @param {(count: number) => number} onDue Called at the first change. It drains the log, and
   *   returns when to call it next, at most a batch later.
   */
  constructor(puzzle, onDue) {
    this.shown = Uint8Array.from(puzzle);
    this.#writtenAt = new Float64Array(puzzle.length);
    this.#onDue = onDue;
  }

  /** @param {number} most */
  drain(most) {
    const changes = this.#log.slice(0, Math.min(this.#logged, most * LIMITS.changeWidth));
    this.#logged = 0;
    return changes;
  }

  /** @type {(site: number, index: number, digit: number, a: unknown, b: unknown, c: unknown) => void} */
  write(site, index, digit, a, b, c) {
    if (digit === this.shown[index]) return;
    const log = this.#log;
    const at = this.#logged;
    log[at] = site;
    log[at + 1] = index;
    log[at + 2] = this.shown[index] = digit;
    log[at + 3] = codeOf(a);
    log[at + 4] = codeOf(b);
    log[at + 5] = codeOf(c);
    this.#logged = at + LIMITS.changeWidth;
    this.#writtenAt[index] = ++this.count;
    if (this.count >= this.#due) this.#due = this.#onDue(this.count);
  }

  /**
   * Logs changes that were seen at once: erasures, the latest first, and then cells in the order they
   * were last written. They are two or three as a rule, for which `sort` costs more than all the rest.
   * @type {(site: number, cells: Cell[], a?: unknown, b?: unknown, c?: unknown) => void}
   */
  writeAll(site, cells, a, b, c) {
    for (let done = 0; done < cells.length; done++) {
      let next = done;
      for (let other = done + 1; other < cells.length; other++)
        if (this.#turnOf(cells[other]) < this.#turnOf(cells[next])) next = other;
      const cell = cells[next];
      for (; next > done; next--) cells[next] = cells[next - 1];
      this.write(site, cell.at, cell.digit, a, b, c);
    }
  }

  /** @param {Cell} cell */
  #turnOf({ at, digit }) {
    if (!digit) return -this.#writtenAt[at] - 1;
    return this.#writtenAt[at] + (this.shown[at] ? 0 : this.count + 1);
  }
}
