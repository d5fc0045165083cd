// One strategy searching one puzzle, with all that a panel may ask of it.
import { Solver } from "../engine/solver.js";
import { SLICE_MS } from "../scheduler.js";
import { isInferred } from "./depth.js";
import { PlainSearch } from "./plain-search.js";

/** @import { Abilities, Subject } from "./track.js" */

/** @extends {PlainSearch<Solver>} */
export class SearchTrack extends PlainSearch {
  /** @type {import("../engine.js").StepEvent[] | null | undefined} */
  #history;

  /** @param {Subject} subject */
  constructor(subject) {
    super(subject, Solver);
  }

  get estimate() {
    return this.run.estimate;
  }

  /** @type {Abilities["depthAt"]} */
  depthAt(position, since, budgetMs) {
    return this.run.depthAt(position, { since, budgetMs });
  }

  stack() {
    return this.run.stack;
  }

  /** @type {Abilities["blame"]} */
  *blame() {
    let blame;
    while (!(blame = this.run.blame({ budgetMs: SLICE_MS }))) yield;
    return blame;
  }

  heat() {
    return this.run.heat;
  }

  work() {
    return { calls: this.run.calls, checks: this.run.checks };
  }

  /** @type {Abilities["arcs"]} */
  arcs(most) {
    return this.strategy.keepsDomains ? this.run.arcs(most) : null;
  }

  /** @override */
  trace() {
    const trace = super.trace();
    // The cell that loses a digit is not the one in `row` and `col`.
    return isInferred(this.event) ? { ...trace, values: {} } : trace;
  }

  /** @type {Abilities["variant"]} */
  variant(change) {
    return new SearchTrack({ ...this.subject, ...change });
  }

  /** @type {Abilities["histories"]} */
  histories(most) {
    if (this.#history === undefined) {
      const { run } = new SearchTrack(this.subject);
      run.seek(most + 1);
      this.#history = run.position <= most && run.seek(0) ? [...run] : null;
      run.free();
    }
    return [this.#history];
  }

  /** @type {Abilities["survey"]} */
  survey(survey, budgetMs) {
    return this.run.survey(survey, budgetMs);
  }

  /** @type {Abilities["boardAt"]} */
  boardAt(position, budgetMs) {
    return this.run.boardAt(position, { budgetMs });
  }
}
