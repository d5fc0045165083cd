// The lines that run between two changes. Tracing them all would cost far more than the run, so the
// program is run again, and traced only near where the reader is.
import { LIMITS } from "../../runner/protocol.js";

/**
 * @import { Sliced } from "../../scheduler.js"
 * @import { Program } from "../../runner/program.js"
 * @import { Traced } from "../../runner/protocol.js"
 * @import { RecordedRun } from "../../runner/recorded-run.js"
 */

/** A window starts this far back, so that Previous needs no new one. */
const CHANGES_BEHIND = 8;

export class Lines {
  /** @type {Map<number, Traced[]>} By position: those that run after that change. */
  #known = new Map();
  /** Whether the program did something else when it was run again, so that no lines can be had. */
  isUnrepeatable = false;

  /**
   * @param {RecordedRun} recorded
   * @param {Program} program
   */
  constructor(recorded, program) {
    this.recorded = recorded;
    this.program = program;
  }

  /** @param {number} position */
  after(position) {
    return this.#known.get(position);
  }

  /**
   * @param {number} position
   * @returns {Sliced<Traced[]>}
   */
  *fetch(position) {
    for (const from of [Math.max(0, position - CHANGES_BEHIND), position]) {
      if (this.#known.has(position) || this.isUnrepeatable) break;
      let isDone = false;
      this.#trace(from)
        .catch(() => (this.isUnrepeatable = true))
        .finally(() => (isDone = true));
      while (!isDone) yield;
    }
    return this.#known.get(position) ?? [];
  }

  /** @param {number} from */
  async #trace(from) {
    const { recorded, program } = this;
    if (!recorded.job) return;
    const job = {
      ...recorded.job,
      traceFrom: from,
      operations: null,
      watchesCalls: false,
      ms: 5 * recorded.ms + 5000,
    };
    const { signal } = new AbortController();
    const again = await program.workplace.connection.inTurn(
      () => program.perform(job, recorded.puzzle, signal),
      signal,
    );
    try {
      const reached = Math.min(again.length, recorded.length);
      const [now, then] = [again, recorded].map(({ recording }) => recording.at(reached));
      this.isUnrepeatable = reached < from || String(now.board) !== String(then.board);
      if (!this.isUnrepeatable) this.#keep(again.traced, from, reached);
    } finally {
      again.free();
    }
  }

  /**
   * @param {Traced[]} traced
   * @param {number} from
   * @param {number} reached
   */
  #keep(traced, from, reached) {
    // The last stretch is whole only if the program ended there. A stretch that is too long is cut.
    const isWhole = traced.length < LIMITS.tracedLines && reached === this.recorded.length;
    const last = isWhole || reached === from ? reached : reached - 1;
    this.#known.clear();
    for (let position = from; position <= last; position++) {
      const lines = traced.filter(([at]) => at === position);
      // The line that makes the next change is shown with that change.
      if (position < reached && lines.at(-1)?.[1] === this.recorded.lineAt(position + 1))
        lines.pop();
      this.#known.set(position, lines);
    }
  }
}
