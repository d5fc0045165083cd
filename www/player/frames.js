// Frames are captions pinned to positions of a real run.
import { PATIENCE, atMost } from "./moves.js";
import { SLICE_MS } from "../scheduler.js";

/**
 * @import { Query, SudokuError } from "../engine.js"
 * @import { Track } from "../tracks/track.js"
 * @import { Sliced } from "../scheduler.js"
 *
 * @typedef {object} Stops Where Next and Previous go, if not from step to step.
 * @property {Stop[]} list
 * @property {(index?: number) => Sliced} findUpTo Works until the stop at this index has its
 *   position, or there is no such stop. All of them by default.
 * @property {boolean} pausesPlay Whether play shows the steps between stops and pauses at each, or
 *   jumps from one to the next.
 *
 * @typedef {object} Stop
 * @property {number} [position] Missing until it has been found.
 * @property {number} [frame] Which frame it shows, counted as they were written.
 *
 * @typedef {"frame.syntax" | "frame.race" | "frame.unmatched" | "frame.tooFar"} FrameFault
 */

const EVENT_AT = /^([a-z]+)(?:\s+\(?(\d+)\s*,\s*(\d+)\)?)?$/;

/** Once a frame has been given up on, the run is known so far ahead that this is plenty. */
const PATIENCE_LEFT = 50;

/**
 * Finds frames' positions one after another, since each may start from the one before.
 */
export class Frames {
  pausesPlay = false;
  /** @type {Stop[]} */
  list;
  /** @type {{ fault: FrameFault, frame: number, at: string }[]} The frames that were left out. */
  faults = [];
  #search;

  /**
   * @param {string[]} ats
   * @param {Track} track
   * @param {[first: number, last: number]} range
   */
  constructor(ats, track, range) {
    this.list = ats.map((_, frame) => ({ frame }));
    this.#search = this.#findAll(ats, track, range);
  }

  /**
   * @param {string[]} ats
   * @param {Track} track
   * @param {[number, number]} range
   * @returns {Sliced}
   */
  *#findAll(ats, track, [first, last]) {
    let previous = first;
    let patience = PATIENCE;
    for (const [frame, stop] of [...this.list].entries()) {
      const at = ats[frame].trim();
      const found = (yield* atMost(patience, findAt(at, track, previous, last))) ?? "frame.tooFar";
      if (typeof found === "number" && found >= first && found <= last) {
        previous = stop.position = found;
        continue;
      }
      if (found === "frame.tooFar") patience = PATIENCE_LEFT;
      this.list.splice(this.list.indexOf(stop), 1);
      this.faults.push({ fault: typeof found === "number" ? "frame.unmatched" : found, frame, at });
    }
  }

  /** @type {Stops["findUpTo"]} */
  *findUpTo(index = Infinity) {
    const isFound = () => this.list[index]?.position !== undefined;
    while (!isFound() && !this.#search.next().done && !isFound()) yield;
  }
}

/**
 * @param {string} at
 * @param {Track} track
 * @param {number} from
 * @param {number} last
 * @returns {Sliced<number | FrameFault>}
 */
export function* findAt(at, track, from, last) {
  if (/^\d+$|^end$/.test(at)) {
    const position = at === "end" ? last : Number(at);
    while (track.scanned < position && !track.scan(SLICE_MS)) yield;
    if (position <= track.scanned) return position;
    return at === "end" ? track.scanned : "frame.unmatched";
  }
  if (!track.find) return "frame.race";
  const [, kind, row, col] = EVENT_AT.exec(at.toLowerCase()) ?? [];
  if (!kind) return "frame.syntax";
  if (Math.max(+row, +col) ** 2 >= track.board.length) return "frame.unmatched";
  const query = /** @type {Query} */ (row ? { kind, row: +row, col: +col } : { kind });
  try {
    return (yield* track.find(query, from, last)) ?? "frame.unmatched";
  } catch (error) {
    // Only the track knows which kinds of event there are.
    if (/** @type {SudokuError} */ (error).code === "option") return "frame.syntax";
    throw error;
  }
}
