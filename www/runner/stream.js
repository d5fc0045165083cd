// What every run does, whatever its language: it streams changes and output, and stops at its limits.
import { Changes } from "./changes.js";
import { LIMITS } from "./protocol.js";

/** @import { End, Failure, Job, Reply } from "./protocol.js" */

/** It is thrown to end a run. Not an Error, so that a program has nothing to make of it. */
export const HALT = Symbol("halt");
const TRACED_CHANGES = 40;

export class Stream {
  /** @type {Pick<End, "stop" | "failure" | "line" | "traced" | "calls">} */
  end = { stop: "finished", failure: null, line: null, traced: [], calls: [] };
  isHalted = false;
  /** Once it is, changes that are seen late can't stop the run. */
  isOver = false;
  tracing;
  operations = 0;
  #output = "";
  #sent = { changes: 0, chars: 0, at: performance.now() };
  #deadline = Infinity;
  /** The count of changes when it was last seen to rise, and the operations by then. */
  #progress = { count: 0, operations: 0 };
  /** @type {number[]} */
  #stack = [];
  #linesRunning;

  /**
   * @param {Job} job
   * @param {(reply: Reply) => void} send
   * @param {() => number[]} linesRunning The innermost first.
   */
  constructor(job, send, linesRunning) {
    this.job = job;
    this.send = send;
    this.#linesRunning = linesRunning;
    this.tracing = { isOn: job.traceFrom === 0 };
    this.changes = new Changes(job.cells, (count) => this.#onDue(count));
  }

  startClock() {
    this.#deadline = performance.now() + this.job.ms;
  }

  /**
   * @param {End["stop"]} stop
   * @param {number | null} [line]
   * @param {Failure["cause"]} [cause]
   * @returns {never}
   */
  halt(stop, line = this.#linesRunning()[0] ?? null, cause) {
    if (!this.isHalted)
      Object.assign(this.end, { stop, line, failure: cause ? { cause, text: "", line } : null });
    this.isHalted = true;
    throw HALT;
  }

  /** @param {Failure} failure It is ignored if the run has already been halted. */
  fail(failure) {
    if (!this.isHalted) Object.assign(this.end, { stop: "error", failure });
    this.isHalted = true;
  }

  flush() {
    const changes = this.changes.drain(Math.max(0, this.job.limit - this.#sent.changes));
    this.#sent.changes += changes.length / LIMITS.changeWidth;
    this.#sent.at = performance.now();
    const { count: total } = this.changes;
    const { operations } = this;
    const idleOperations =
      total === this.#progress.count ? operations - this.#progress.operations : 0;
    const [output, stack] = [this.#output, this.#stack];
    this.send({ type: "batch", changes, output, total, operations, idleOperations, stack });
    [this.#output, this.#stack] = ["", []];
  }

  /** @param {number} count */
  #onDue(count) {
    const { limit, operations, traceFrom } = this.job;
    this.tracing.isOn = traceFrom !== null && count >= traceFrom;
    // Past the limit there is nothing to send, and the heartbeat tells of the count.
    if (this.#sent.changes < limit) this.flush();
    else this.changes.drain(0);
    if (!this.isOver && operations !== null && count >= limit) this.halt("outOfBudget");
    if (!this.isOver && performance.now() > this.#deadline) this.halt("interrupted");
    // Often at first, in case it hangs where it can't be asked to stop.
    const due = count + Math.min(count, LIMITS.batchChanges);
    return Math.min(due, ...[limit, traceFrom ?? 0].filter((stop) => stop > count));
  }

  /**
   * @param {number} operations
   * @param {number | null} line
   */
  spend(operations, line) {
    const [now, { count }] = [performance.now(), this.changes];
    this.operations += operations;
    if (count !== this.#progress.count) this.#progress = { count, operations: this.operations };
    const isSpent = this.operations > (this.job.operations ?? Infinity);
    const isLate = this.isHalted || now > this.#deadline;
    if (!isSpent && !isLate && now - this.#sent.at < LIMITS.heartbeatMs) return;
    if (line && !this.isHalted) this.#stack = [line, ...this.#linesRunning()];
    this.flush();
    if (isSpent || isLate) this.halt(isSpent ? "outOfBudget" : "interrupted", line);
  }

  /** @param {string} text */
  print = (text) => {
    const room = LIMITS.outputChars - this.#sent.chars;
    this.#output += text.slice(0, room);
    this.#sent.chars += Math.min(text.length, room);
    if (text.length > room) this.halt("error", undefined, "output");
  };

  /**
   * @param {number} line
   * @param {[name: string, value: string][]} variables
   */
  trace(line, variables) {
    const { traced } = this.end;
    const { count } = this.changes;
    if (traced.length >= LIMITS.tracedLines || count >= (this.job.traceFrom ?? 0) + TRACED_CHANGES)
      this.halt("interrupted", line);
    traced.push([count, line, variables]);
  }
}
