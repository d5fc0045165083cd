// Where the reader is between two events.
import { seek } from "../../player/moves.js";
import { linesBetween } from "./flow.js";

/**
 * @import { Conflict } from "../../engine.js"
 * @import { Listing } from "../../listings/cut.js"
 * @import { Sliced } from "../../scheduler.js"
 * @import { Session } from "../../player/session.js"
 * @import { Able } from "../../tracks/track.js"
 * @import { Line } from "./flow.js"
 */

/** @param {Listing | undefined} listing */
const marksOf = (listing) => listing?.lines.flatMap(({ marks }) => marks) ?? [];

export class LineStepper {
  /** @type {Listing | undefined} With the check's own lines, while the reader looks inside it. */
  #opened;
  #session;
  /** The lines after one position, and which of them is on show. */
  #place = { position: -1, lines: /** @type {Line[]} */ ([]), index: -1 };

  /** @param {Session<Able<"stack">>} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {Line | undefined} */
  get inner() {
    const { position, lines, index } = this.#place;
    return position === this.#session.track.position ? lines[index] : undefined;
  }

  get substep() {
    return this.inner ? this.#place.index + 1 : 0;
  }

  get isOpen() {
    return Boolean(this.#opened);
  }

  /** @param {Listing | undefined} opened */
  open(opened) {
    this.#opened = opened;
    this.onSeek();
  }

  /**
   * Those after the position on show that the listing has.
   * @returns {Sliced<Line[]>}
   */
  *#linesAhead() {
    const { track, subject, listing, player } = this.#session;
    const { position, event } = track;
    if (position === this.#place.position) return this.#place.lines;
    if (position >= player.rangeEnd && position !== track.length) return [];
    yield* seek(track, position + 1);
    const next = track.position > position ? track.event : null;
    track.seek(position, Infinity);
    const checks = marksOf(this.#opened).filter((mark) => mark.startsWith("check-"));
    const units = /** @type {Conflict["unit"][]} */ (
      checks.map((mark) => mark.slice("check-".length))
    );
    const marks = [...marksOf(listing), ...checks];
    const setting = {
      entry: marks.includes("enter") ? "enter" : "call",
      stack: track.stack(),
      bug: subject.bug,
      clashes: Boolean(subject.strategies[0].clashes),
      units,
    };
    return linesBetween(event, next, setting).filter(({ mark }) => marks.includes(mark));
  }

  /** @returns {Sliced} */
  *next() {
    const { track, player } = this.#session;
    const index = this.inner ? this.#place.index + 1 : 0;
    const lines = yield* this.#linesAhead();
    if (index < lines.length) this.#place = { position: track.position, lines, index };
    else yield* player.to(track.position + 1);
  }

  /** @returns {Sliced} */
  *previous() {
    const { track, player } = this.#session;
    if (this.inner) return void this.#place.index--;
    if (track.position <= player.first) return;
    yield* player.to(track.position - 1);
    const lines = yield* this.#linesAhead();
    this.#place = { position: track.position, lines, index: lines.length - 1 };
  }

  /** @param {1 | -1} direction */
  hasInnerStep(direction) {
    const { track, player, listing } = this.#session;
    if (direction < 0) return Boolean(this.inner) || track.position > player.first;
    if (track.position < player.last) return true;
    if (this.inner) return this.#place.index + 1 < this.#place.lines.length;
    return (
      track.position === track.length &&
      Boolean(track.event?.depth) &&
      marksOf(listing).includes("recurse")
    );
  }

  onMove() {
    if (this.#place.position !== this.#session.track.position) this.onSeek();
  }

  onSeek() {
    this.#place = { position: -1, lines: [], index: -1 };
  }
}
