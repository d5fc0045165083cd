import { PATIENCE } from "./moves.js";
import { SLICE_MS } from "./scheduler.js";

/**
 * @import { Solver } from "../engine.js"
 * @import { Race } from "./race.js"
 */

const MOST_SAMPLES = 256;
const NARROWEST_WINDOW = 16;

/** The scan ahead, the stretch of the run on show, and the depth of the search along it. */
export class Timeline {
  #track;
  #range;
  #slicesLeft = PATIENCE;
  /** @type {[number, number] | null} */
  #zoomed = null;
  /** @type {Map<number, { depth: number, held: number }>} */
  #samples = new Map();
  #sampleGap = 0;

  /**
   * @param {Solver | Race} track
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
  get #whole() {
    const [first, last] = this.#range;
    const { length, scanned } = this.#track;
    const open = last < Infinity ? last : 10 ** Math.ceil(Math.log10(scanned + 2));
    const end = Math.min(last, length ?? open);
    return [Math.min(first, end), end];
  }

  get window() {
    return this.#zoomed ?? this.#whole;
  }

  get isZoomed() {
    return this.#zoomed !== null;
  }

  get canZoomIn() {
    return this.window[1] - this.window[0] > NARROWEST_WINDOW;
  }

  /**
   * Centres the window on the current position.
   * @param {number} factor What to multiply its width by.
   */
  zoom(factor) {
    const [first, last] = this.#whole;
    const width = Math.max(
      NARROWEST_WINDOW,
      Math.round((this.window[1] - this.window[0]) * factor),
    );
    const from = Math.max(
      first,
      Math.min(this.#track.position - Math.floor(width / 2), last - width),
    );
    this.#zoomed = width < last - first ? [from, from + width] : null;
  }

  /** Keeps the current position in the window. */
  follow() {
    const [from, to] = this.window;
    if (this.#track.position < from || this.#track.position > to) this.zoom(1);
  }

  /** The positions to sample: multiples of a power of two, so that they outlast a small pan. */
  #grid() {
    const [from, to] = this.window;
    const gap = 2 ** Math.max(0, Math.ceil(Math.log2((to - from) / MOST_SAMPLES)));
    if (gap !== this.#sampleGap || this.#samples.size > 8 * MOST_SAMPLES) this.#samples.clear();
    this.#sampleGap = gap;
    const start = Math.ceil(from / gap);
    const count = Math.floor(Math.min(to, this.#track.scanned) / gap) - start + 1;
    return Array.from({ length: count }, (_, at) => (start + at) * gap);
  }

  /** `depth` is the depth at a position, and `held` the least since the sample before. */
  get profile() {
    return this.#grid().flatMap((position) => {
      const sample = this.#samples.get(position);
      return sample ? [{ position, ...sample }] : [];
    });
  }

  /** One slice of scanning. False if there was nothing to do. */
  scan() {
    if (this.scanState !== "scanning") return false;
    this.#slicesLeft--;
    this.#track.scan(SLICE_MS);
    return true;
  }

  /** One slice of sampling. False if there was nothing to do. */
  sample() {
    const run = this.#track;
    if ("lanes" in run) return false;
    const missing = this.#grid().filter((position) => !this.#samples.has(position));
    const deadline = performance.now() + SLICE_MS;
    for (const position of missing) {
      const budgetMs = deadline - performance.now();
      const sample = run.depthAt(position, { since: position - this.#sampleGap, budgetMs });
      if (sample) this.#samples.set(position, sample);
      if (!sample || budgetMs <= 0) break;
    }
    return missing.length > 0;
  }
}
