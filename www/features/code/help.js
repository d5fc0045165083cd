// The help that one run has earned: the search for a fix, and how much of it the reader has asked to see.
import { freeResult } from "../../runner/examine.js";
import { coverageOf } from "../../runner/repair/probe.js";
import { findFix } from "../../runner/repair/search.js";

/**
 * @import { RecordedRun } from "../../runner/recorded-run.js"
 * @import { Coverage } from "../../runner/repair/probe.js"
 * @import { Fix, Subject } from "../../runner/repair/search.js"
 */

const REDRAW_MS = 100;
/** Two runs are compared over this many changes at the most. */
const MOST_COMPARED = 100_000;

export class Help {
  /** @type {"symptom" | "line" | "fix"} What the reader has asked for. */
  level = "symptom";
  /** @type {Fix | null | undefined} Null if the search found none. */
  fix;
  /** @type {Coverage | null} */
  coverage = null;
  /** @type {number | null} The changes tried so far, while the search is under way. */
  tried = null;
  /** Whether the figure of a faster strategy is open. */
  showsFaster = false;
  /** @type {Promise<Fix | null> | null} */
  #search = null;
  #stop = new AbortController();
  #subject;
  #changed;

  /**
   * @param {Subject} subject
   * @param {() => void} changed
   */
  constructor(subject, changed) {
    this.#subject = subject;
    this.#changed = changed;
  }

  /** The number of the run that a fix has to put right, if there is one. */
  get failingRun() {
    return this.#subject.program.workplace.adapter.dialect && this.#subject.result.goal?.run();
  }

  /** @returns {Promise<Fix | null>} Null too if it is stopped. */
  find() {
    return (this.#search ??= this.#find());
  }

  async #find() {
    const { signal } = (this.#stop = new AbortController());
    let drawnAt = -Infinity;
    const onProgress = (/** @type {number} */ count) => {
      this.tried = count;
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      this.#changed();
    };
    onProgress(0);
    try {
      const fix = await findFix(this.#subject, signal, onProgress);
      this.coverage = fix && (await coverageOf(this.#subject, fix, signal).catch(() => null));
      return (this.fix = fix);
    } catch (error) {
      [this.#search, this.level] = [null, "symptom"];
      if (!signal.aborted) throw error;
      return null;
    } finally {
      this.tried = null;
      this.#changed();
    }
  }

  /** @param {"line" | "fix"} level */
  ask(level) {
    this.level = level;
    this.find();
    this.#changed();
  }

  toggleFaster() {
    this.showsFaster = !this.showsFaster;
    this.#changed();
  }

  stop() {
    this.#stop.abort();
  }

  /** The fixed program's run on the failing puzzle. */
  get fixedRun() {
    return this.fix?.proof.runs.get(0);
  }

  /** @type {number | null | undefined} */
  #parting;

  /** The first step at which the two versions differ. Null if their boards never do. */
  get parting() {
    if (this.#parting !== undefined || !this.fixedRun) return this.#parting ?? null;
    const failed = /** @type {RecordedRun} */ (this.#subject.result.runs.get(this.failingRun ?? 0));
    const [before, after] = [failed, this.fixedRun].map((run) =>
      run.changes(MOST_COMPARED).map(({ row, col, digit }) => `${row} ${col} ${digit}`),
    );
    const longer = before.length > after.length ? before : after;
    const at = longer.findIndex((_, at) => before[at] !== after[at]);
    const isSamePuzzle = `${failed.puzzle.cells}` === `${this.fixedRun.puzzle.cells}`;
    return (this.#parting = at >= 0 && isSamePuzzle ? at + 1 : null);
  }

  /** Frees the fix, once the search has let go of the runs. */
  async end() {
    this.stop();
    await this.#search?.catch(() => {});
    if (this.fix) freeResult(this.fix.proof);
  }
}
