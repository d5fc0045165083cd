// Frames are captions pinned to positions of a real run.
import { PATIENCE, atMost, locate } from "./moves.js";
import { SLICE_MS } from "./scheduler.js";

/**
 * @import { Query, Solver } from "../engine.js"
 * @import { Race } from "./race.js"
 * @import { Sliced } from "./scheduler.js"
 *
 * @typedef {object} Frame
 * @property {number} source Its place among the frames as they were written.
 * @property {string} at
 * @property {number} [position] Missing until it has been found.
 *
 * @typedef {"frame.syntax" | "frame.race" | "frame.unmatched" | "frame.tooFar"} FrameFault
 */

const EVENT_AT =
  /^(select|filter|try|clash|lock|deadend|backtrack|solved|exhausted)(?:\s+\(?(\d+)\s*,\s*(\d+)\)?)?$/;

/** Finds frames' positions one after another, since each may start from the one before. */
export class Frames {
  /** @type {Frame[]} */
  list;
  #search;

  /**
   * @param {string[]} ats
   * @param {Solver | Race} track
   * @param {[first: number, last: number]} range
   * @param {(fault: FrameFault, frame: Frame) => void} onFault The frame is left out.
   */
  constructor(ats, track, range, onFault) {
    this.list = ats.map((at, source) => ({ at: at.trim(), source }));
    this.#search = this.#findAll([...this.list], track, range, onFault);
  }

  /**
   * @param {Frame[]} frames
   * @param {Solver | Race} track
   * @param {[number, number]} range
   * @param {(fault: FrameFault, frame: Frame) => void} onFault
   * @returns {Sliced}
   */
  *#findAll(frames, track, [first, last], onFault) {
    let previous = first;
    for (const frame of frames) {
      const found = yield* atMost(PATIENCE, find(frame.at, track, previous, last));
      if (typeof found === "number" && found >= first && found <= last) {
        previous = frame.position = found;
      } else {
        this.list.splice(this.list.indexOf(frame), 1);
        onFault(
          typeof found === "string"
            ? found
            : found === undefined
              ? "frame.tooFar"
              : "frame.unmatched",
          frame,
        );
      }
    }
  }

  /**
   * Works until the frame at this index has its position, or there is no such frame.
   * @param {number} [index] All of them by default.
   * @returns {Sliced}
   */
  *findUpTo(index = Infinity) {
    const isFound = () => this.list[index]?.position !== undefined;
    while (!isFound() && !this.#search.next().done && !isFound()) yield;
  }
}

/**
 * @param {string} at
 * @param {Solver | Race} track
 * @param {number} from
 * @param {number} last
 * @returns {Sliced<number | null | FrameFault>}
 */
function* find(at, track, from, last) {
  if (/^\d+$|^end$/.test(at)) {
    const position = at === "end" ? last : Number(at);
    while (track.scanned < position && !track.scan(SLICE_MS)) yield;
    if (position <= track.scanned) return position;
    return at === "end" ? track.length : null;
  }
  const [, kind, row, col] = EVENT_AT.exec(at.toLowerCase()) ?? [];
  if ("lanes" in track) return "frame.race";
  if (!kind) return "frame.syntax";
  if (Math.max(+row, +col) >= track.size) return null;
  const query = /** @type {Query} */ (row ? { kind, row: +row, col: +col } : { kind });
  return yield* locate(track, query, from, last);
}
