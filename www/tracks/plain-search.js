// One strategy searching one puzzle, as far as the plain figure asks.
import { PlainRun } from "../engine/run.js";
import { markOf } from "../listings/marks.js";
import { SLICE_MS } from "../scheduler.js";
import { searchCaption } from "./search-captions.js";

/**
 * @import { Picture } from "../canvas/board-painter.js"
 * @import { Abilities, Playable, Subject, Values } from "./track.js"
 */

/** @template {PlainRun} [Run=PlainRun] */
export class PlainSearch {
  /**
   * @param {Subject} subject
   * @param {new (...args: ConstructorParameters<typeof PlainRun>) => Run} [Kind]
   */
  constructor(subject, Kind = /** @type {any} */ (PlainRun)) {
    const { puzzle, strategies, find, bug, pick } = subject;
    this.subject = subject;
    this.strategy = strategies[0];
    this.run = new Kind(puzzle, { strategy: this.strategy.name, find, bug, pick });
    // Most runs are short enough to know their length from the first paint.
    this.run.scan(1);
  }

  get position() {
    return this.run.position;
  }

  get length() {
    return this.run.length;
  }

  get scanned() {
    return this.run.scanned;
  }

  get event() {
    return this.run.event;
  }

  get board() {
    return this.run.board;
  }

  get stats() {
    return this.run.stats;
  }

  /** @type {Playable["seek"]} */
  seek(position, budgetMs) {
    return this.run.seek(position, { budgetMs });
  }

  /** @type {Playable["scan"]} */
  scan(budgetMs) {
    return this.run.scan(budgetMs);
  }

  /** @returns {Picture} The digits and the event, with nothing that explains them. */
  get barePicture() {
    const { size, box, board: cells, event } = this.run;
    const clashes = (event?.kind === "solved" && event.clashes) || [];
    const faulty = clashes.flatMap(({ first, second }) => [first, second]);
    return { size, box, givens: this.subject.puzzle.cells, cells, event, faulty };
  }

  pictures() {
    const blockers = this.blockers()?.flatMap((conflicts) => conflicts.slice(0, 1));
    return [
      {
        ...this.barePicture,
        blockers,
        layers: this.strategy.layers?.(/** @type {any} */ (this.run)),
      },
    ];
  }

  /** @type {Playable["caption"]} */
  caption(words, listing) {
    return searchCaption(this, words, Boolean(listing?.byValue));
  }

  free() {
    this.run.free();
  }

  /** @type {Abilities["find"]} */
  *find(queries, from, to, onProgress) {
    for (;;) {
      const sighting = this.run.locate(queries, { from, to, budgetMs: SLICE_MS });
      if (sighting.status === "none") return null;
      if (sighting.status === "found") return sighting.position;
      onProgress?.(sighting.position);
      yield;
    }
  }

  trace() {
    const { event } = this;
    /** @type {Values} */
    const values = event && "row" in event ? { row: event.row, col: event.col } : {};
    if (event && "digit" in event) values.digit = event.digit;
    if (!this.strategy.clashes) {
      if (event && "candidates" in event) values.candidates = event.candidates;
    } else if (event?.kind === "clash" || event?.kind === "lock") {
      values.fits = event.kind === "lock";
    }
    return { mark: markOf(event), values };
  }

  blockers() {
    const { event, run } = this;
    if (event?.kind !== "deadend" && event?.kind !== "wipeout") return null;
    return Array.from({ length: run.size }, (_, at) => run.conflicts(event.row, event.col, at + 1));
  }

  worstCase() {
    const { size, cells } = this.subject.puzzle;
    return { size, empty: cells.filter((digit) => !digit).length };
  }
}
