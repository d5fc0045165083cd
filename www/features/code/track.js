// A recording of someone's program, to be played like any run.
import { RecordedRun } from "../../runner/recorded-run.js";
import { symbol } from "../../wording/words.js";
import { blockedBy } from "./findings.js";
import { marksLayer, stepLayer } from "./layers.js";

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
  /** @type {import("../../engine.js").StepEvent[] | undefined} */
  #history;

  /** @param {Subject} subject */
  constructor({ puzzle, codeSession }) {
    this.puzzle = puzzle;
    this.codeSession = /** @type {CodeSession} */ (codeSession);
    this.#blank = this.codeSession.recorded ? null : RecordedRun.of(puzzle);
    this.recorded = /** @type {RecordedRun} */ (this.codeSession.recorded ?? this.#blank);
    this.length = this.scanned = this.recorded.length;
  }

  get moment() {
    const { position } = this;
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
    const { size, box = "", cells: givens } = this.puzzle;
    const { moment } = this;
    const { board, event, marks, leftovers } = moment;
    const isEnd = this.position === this.length;
    const isAnswer = isEnd && this.codeSession.request.reads === "answer" && !this.#blank;
    const cells = board.slice();
    for (const { row, col } of leftovers) cells[row * size + col] = 0;
    const repeats =
      isEnd || !event ? marks.repeats.flatMap(({ first, second }) => [first, second]) : [];
    const faulty = leftovers.length ? [] : repeats;
    const layers = [stepLayer(moment, isAnswer), marksLayer(marks, isAnswer)];
    return [{ size, box, givens, cells, event: isAnswer ? null : event, faulty, layers }];
  }

  /** @type {Playable["caption"]} */
  caption(words) {
    const { event, replaced, conflicts, marks, leftovers } = this.moment;
    if (event?.kind !== "lock" && event?.kind !== "backtrack")
      return words.say("own.start", { count: this.length });
    const say = words.about(event);
    const given = this.puzzle.cells[event.row * this.puzzle.size + event.col];
    if (event.kind === "backtrack")
      return say(given === event.digit ? "own.erased.given" : "own.erased");
    const old = symbol(replaced);
    if (given && given === replaced) return say("own.written.given", { old });
    if (conflicts.length)
      return say("own.written.clash", { blocked: blockedBy(words, event.digit, conflicts) });
    const isSolved = ![marks.blanks, marks.repeats, marks.changed].some(({ length }) => length);
    const then = isSolved
      ? say("own.full")
      : leftovers.length > 0 && say("own.leftovers", { count: leftovers.length });
    return `${say(replaced ? "own.written.over" : "own.written", { old })} ${then || ""}`.trim();
  }

  free() {
    this.#blank?.free();
  }

  /** @type {Abilities["find"]} */
  // eslint-disable-next-line require-yield -- A million changes are searched within a few slices' time.
  *find(queries, from, to) {
    return (
      this.recorded.recording.locate([queries].flat(), from, Math.min(to, this.length)) ?? null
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
