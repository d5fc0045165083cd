import { PATIENCE } from "./moves.js";
import { SLICE_MS } from "../scheduler.js";

/** @import { Track } from "../tracks/track.js" */

/** The scan ahead, and the stretch of the run that is known. */
export class Timeline {
  #track;
  #range;
  #slicesLeft = PATIENCE;

  /**
   * @param {Track} track
   * @param {[first: number, last: number]} range
   */
  constructor(track, range) {
    this.#track = track;
    this.#range = range;
  }

  /** @returns {"done" | "scanning" | "paused"} */
  get scanState() {
    if (this.#track.length !== null || this.#track.scanned >= this.#range[1]) return "done";
    return this.#slicesLeft > 0 ? "scanning" : "paused";
  }

  /** Once asked for, the scan no longer stops by itself. */
  toggleScan() {
    this.#slicesLeft = this.#slicesLeft > 0 ? 0 : Infinity;
  }

  /**
   * All there is to show. While the end is unknown, it is the next power of ten.
   * @returns {[number, number]}
   */
  get whole() {
    const [first, last] = this.#range;
    const { length, scanned } = this.#track;
    const open = last < Infinity ? last : 10 ** Math.ceil(Math.log10(scanned + 2));
    const end = Math.min(last, length ?? open);
    return [Math.min(first, end), end];
  }

  /** One slice of scanning. False if there was nothing to do. */
  scan() {
    if (this.scanState !== "scanning") return false;
    this.#slicesLeft--;
    this.#track.scan(SLICE_MS);
    return true;
  }
}
