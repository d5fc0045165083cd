import { SLICE_MS } from "../../scheduler.js";

/** @import { Depth } from "../../tracks/track.js" */

const MOST_SAMPLES = 256;
const NARROWEST_WINDOW = 16;

/** The stretch of the run on show, and the depth of the search along it. */
export class Chart {
  #track;
  #timeline;
  /** @type {[number, number] | null} */
  #zoomed = null;
  /** @type {Map<number, Depth>} */
  #samples = new Map();
  #sampleGap = 0;

  /** @param {import("../../player/session.js").Session} session */
  constructor({ track, timeline }) {
    this.#track = track;
    this.#timeline = timeline;
  }

  get window() {
    return this.#zoomed ?? this.#timeline.whole;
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
    const [first, last] = this.#timeline.whole;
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
  onMove() {
    const [from, to] = this.window;
    if (this.#track.position < from || this.#track.position > to) this.zoom(1);
  }

  /** The positions to sample: multiples of a power of two, so that they outlast a small pan. */
  get #grid() {
    const [from, to] = this.window;
    const gap = 2 ** Math.max(0, Math.ceil(Math.log2((to - from) / MOST_SAMPLES)));
    const start = Math.ceil(from / gap);
    const count = Math.floor(Math.min(to, this.#track.scanned) / gap) - start + 1;
    return { gap, positions: Array.from({ length: count }, (_, at) => (start + at) * gap) };
  }

  /** `depth` is the depth at a position, and `held` the least since the sample before. */
  get profile() {
    const { gap, positions } = this.#grid;
    if (gap !== this.#sampleGap) return [];
    return positions.flatMap((position) => {
      const sample = this.#samples.get(position);
      return sample ? [{ position, ...sample }] : [];
    });
  }

  /** @param {boolean} hasTimeline */
  prepareChart(hasTimeline) {
    const track = this.#track;
    if (!track.depthAt || !hasTimeline) return false;
    const { gap, positions } = this.#grid;
    if (gap !== this.#sampleGap || this.#samples.size > 8 * MOST_SAMPLES) this.#samples.clear();
    this.#sampleGap = gap;
    const missing = positions.filter((position) => !this.#samples.has(position));
    const deadline = performance.now() + SLICE_MS;
    for (const position of missing) {
      const budgetMs = deadline - performance.now();
      const sample = track.depthAt(position, position - gap, budgetMs);
      if (sample) this.#samples.set(position, sample);
      if (!sample || budgetMs <= 0) break;
    }
    return missing.length > 0;
  }
}
