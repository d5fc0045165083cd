// A flame chart's window on the run, and the guesses in it.
import { SLICE_MS } from "../../scheduler.js";
import { glue } from "../../engine/wasm.js";

/**
 * @import { Span } from "../../../build/engine/glue.js"
 * @import { Session } from "../../player/session.js"
 */

/** A guess that is narrower than one part in so many would be under two pixels wide. */
export const SAMPLES = 400;
/** While the run is being scanned, the chart is drawn afresh only when it has grown by this much. */
const GROWTH = 1.5;

export class Flame {
  /** @type {Span[]} Those of the last window that was surveyed, which are drawn until the next are in. */
  spans = [];
  /** @type {[number, number] | null} */
  #zoomed = null;
  #session;
  /** The position when the run last moved. */
  #position = -1;
  /** @type {{ from: number, to: number, survey: import("../../../build/engine/glue.js").Survey | null }} */
  #asked = { from: -1, to: -1, survey: null };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {[number, number]} The last step has a width too. */
  get #whole() {
    const [first, last] = this.#session.timeline.whole;
    return [first, last + 1];
  }

  /** Its ends need not be whole steps. */
  get window() {
    return this.#zoomed ?? this.#whole;
  }

  get isZoomed() {
    return this.#zoomed !== null;
  }

  get canZoomIn() {
    // The ends are fractions, so one step may come out a hair wider.
    return this.window[1] - this.window[0] > 1.001;
  }

  /** Whether the spans are those of the window. */
  get isDrawn() {
    return !this.#asked.survey && !this.#stretchWanted;
  }

  /**
   * @param {number} factor What to multiply the window's width by.
   * @param {number} [share] The point across it that stays put. By default the step on show, if it is in it.
   * @param {number} [shift] How far to move it, in its own widths.
   */
  zoom(factor, share, shift = 0) {
    const [[first, last], [from, to]] = [this.#whole, this.window];
    const own = (this.#session.track.position + 0.5 - from) / (to - from);
    const pivot = share ?? (own >= 0 && own <= 1 ? own : 0.5);
    const width = Math.max(1, (to - from) * factor);
    const start = Math.max(
      first,
      Math.min(from + pivot * (to - from - width) + shift * width, last - width),
    );
    this.#zoomed = width < last - first ? [start, start + width] : null;
  }

  /** Brings a new step into the window. One that the reader has panned away from stays out of it. */
  follow() {
    const { position } = this.#session.track;
    if (position === this.#position) return;
    this.#position = position;
    const [from, to] = this.window;
    const share = (position + 0.5 - from) / (to - from);
    if (this.isZoomed && (share < 0 || share > 1)) this.zoom(1, 0, share - 0.5);
  }

  get #stretchWanted() {
    const { track, timeline } = this.#session;
    const [from, to] = [
      Math.floor(this.window[0]),
      Math.min(Math.ceil(this.window[1]), track.scanned, timeline.whole[1]),
    ];
    const asked = this.#asked;
    const isGrowing = timeline.scanState === "scanning" && to === track.scanned;
    const isSame = from === asked.from && (isGrowing ? to < GROWTH * asked.to : to === asked.to);
    return isSame ? null : { from, to };
  }

  /** One slice of surveying. False if there was nothing to do. */
  survey() {
    const { track, subject } = this.#session;
    // A survey under way is let finish, so that a long zoom is drawn as it goes.
    const wanted = this.#asked.survey ? null : this.#stretchWanted;
    if (wanted) {
      const { size, cells, box } = subject.puzzle;
      this.#asked = {
        ...wanted,
        survey: new glue.Survey(size, cells, box, wanted.from, wanted.to, SAMPLES),
      };
    }
    const { survey } = this.#asked;
    if (survey && track.survey?.(survey, SLICE_MS)) {
      this.spans = survey.spans();
      this.free();
    }
    return Boolean(survey);
  }

  free() {
    this.#asked.survey?.free();
    this.#asked.survey = null;
  }
}
