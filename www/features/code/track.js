// A recording of someone's program, to be played like any run.
import { RecordedRun } from "../../runner/recorded-run.js";
import { captionOf, pictureOf } from "./steps.js";

/**
 * @import { Moment } from "../../engine/recording.js"
 * @import { Abilities, Playable, Subject } from "../../tracks/track.js"
 * @import { Picture } from "../../canvas/board-painter.js"
 * @import { CodeSession } from "./code-session.js"
 */

export class RecordingTrack {
  position = 0;
  estimate = null;
  /** @type {{ position: number, moment: Moment } | undefined} */
  #kept;
  /** Before any run, the puzzle alone. */
  #blank;
  #fixed;
  /** @type {import("../../engine.js").StepEvent[] | undefined} */
  #history;

  /** @param {Subject} subject */
  constructor({ puzzle, codeSession }) {
    this.puzzle = puzzle;
    this.codeSession = /** @type {CodeSession} */ (codeSession);
    this.#blank = this.codeSession.recorded ? null : RecordedRun.of(puzzle);
    this.recorded = /** @type {RecordedRun} */ (this.codeSession.recorded ?? this.#blank);
    this.#fixed = this.codeSession.fixedRun;
    this.length = this.scanned = Math.max(this.recorded.length, this.#fixed?.length ?? 0);
  }

  get moment() {
    const position = Math.min(this.position, this.recorded.length);
    if (this.#kept?.position !== position)
      this.#kept = { position, moment: this.recorded.recording.at(position) };
    return this.#kept.moment;
  }

  get event() {
    const { event } = this.moment;
    return event && { ...event, line: this.recorded.lineAt(this.position) };
  }

  get board() {
    return this.moment.board.slice();
  }

  get stats() {
    return { ...this.moment.stats };
  }

  /** @type {Playable["seek"]} */
  seek(position) {
    this.position = Math.min(position, this.length);
    return true;
  }

  scan() {
    return true;
  }

  /** @returns {Picture[]} */
  pictures() {
    const isEnd = this.position === this.length;
    const isAnswer = isEnd && this.codeSession.request.reads === "answer" && !this.#blank;
    return this.#versions.map((version) => pictureOf(version, this.puzzle.box ?? "", isAnswer));
  }

  /** @type {Playable["caption"]} */
  caption(words) {
    const [yours, fixed] = this.#versions.map((version) => captionOf(version, words));
    return fixed && this.position ? words.say("own.version.caption", { yours, fixed }) : yours;
  }

  /** @returns {import("./steps.js").Step[]} The run on show, and the fixed program's if that is beside it. */
  get #versions() {
    const { recorded, moment, position } = this;
    const fixed = this.#fixed && {
      recorded: this.#fixed,
      moment: this.#fixed.recording.at(Math.min(position, this.#fixed.length)),
      position,
    };
    return [{ recorded, moment, position }, ...(fixed ? [fixed] : [])];
  }

  free() {
    this.#blank?.free();
  }

  /** @type {Abilities["find"]} */
  // eslint-disable-next-line require-yield -- A million changes are searched within a few slices' time.
  *find(queries, from, to) {
    return (
      this.recorded.recording.locate([queries].flat(), from, Math.min(to, this.recorded.length)) ??
      null
    );
  }

  /** @type {Abilities["depthAt"]} */
  depthAt(position, since) {
    const { recording } = this.recorded;
    return {
      depth: recording.leastDepth(position, position),
      held: recording.leastDepth(Math.max(since, 0), position),
    };
  }

  stack() {
    return this.moment.stack;
  }

  /** @type {Abilities["histories"]} */
  histories(most) {
    if (this.length > most) return [null];
    const eventAt = (/** @type {unknown} */ _, /** @type {number} */ at) =>
      this.recorded.recording.at(at + 1).event ?? [];
    return [(this.#history ??= Array.from({ length: this.length }, eventAt).flat())];
  }

  /** @type {Abilities["survey"]} */
  survey(survey, budgetMs) {
    return this.recorded.recording.survey(survey, budgetMs);
  }

  /** @param {number} position */
  boardAt(position) {
    return this.recorded.recording.at(position).board;
  }

  heat() {
    return Float64Array.from(this.moment.heat);
  }

  worstCase() {
    const { size, cells } = this.puzzle;
    return { size, empty: cells.filter((digit) => !digit).length };
  }
}
