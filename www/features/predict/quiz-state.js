import { captionOf } from "./captions.js";
import { Quiz, isOpen, isSameCell } from "./quiz.js";
import { sheetOf } from "./sheet.js";

/**
 * @import { Cell } from "../../engine.js"
 * @import { Stops } from "../../player/frames.js"
 * @import { Sliced } from "../../scheduler.js"
 * @import { Session } from "../../player/session.js"
 * @import { Slot } from "../../storage/slot.js"
 * @import { Layer } from "../../canvas/board-painter.js"
 * @import { Words } from "../../wording/words.js"
 * @import { Answer, Question } from "./questions.js"
 */

/** The focus goes to the answers as a group and not to the first, which a second Enter on Next would give unseen. */
const FOCUS_TARGETS = [".answers [tabindex]", 'td[tabindex="0"]', ".primary"];

/**
 * A quiz being taken on a run.
 */
export class QuizState {
  #session;
  /** @type {Quiz | undefined} Missing until the run has reached the start of its range. */
  quiz;
  /** @type {{ question: Question, given?: Cell } | undefined} A try to get past, or to pick a given. */
  #refused;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.slot = /** @type {Slot} */ (session.subject.slot);
    const positions = () => this.quiz?.stops ?? [];
    /** @type {Stops} */
    this.stops = {
      get list() {
        return positions().map((position) => ({ position }));
      },
      findUpTo: () => this.#prepare(),
      pausesPlay: true,
    };
  }

  refresh() {
    const { quiz } = this;
    if (quiz) this.slot.sync((answers) => (quiz.answers = answers ?? []));
  }

  #save() {
    const answers = this.quiz?.answers;
    this.slot.save(answers?.length ? answers : null);
  }

  /** @returns {Sliced} */
  *#prepare() {
    if (this.quiz) return;
    const { player, track, subject } = this.#session;
    yield* player.to(0);
    const canClash = Boolean(subject.strategies[0].clashes);
    this.quiz = new Quiz(track, player.rangeEnd, canClash, subject.options.seed);
    this.refresh();
  }

  /** Missing where there is nothing to ask. */
  get score() {
    return this.quiz?.questions.length ? this.quiz.score : undefined;
  }

  get isOver() {
    return this.#session.track.position === this.quiz?.stops.at(-1);
  }

  /** @param {Words} words */
  sheet(words) {
    return this.quiz && sheetOf(this.quiz, this.#session.subject, words);
  }

  /** The question that waits for an answer here. */
  get question() {
    const { position } = this.#session.track;
    return this.quiz?.questions.find((one) => one.at === position && isOpen(one));
  }

  /** The first that is still to be answered, anywhere. */
  get firstOpen() {
    return this.quiz?.questions.find(isOpen);
  }

  /**
   * @param {Answer} part
   * @returns {Sliced}
   */
  *answer(part) {
    const { question } = this;
    if (!question) return;
    this.quiz?.mark(question, part);
    this.#save();
    yield* this.#session.player.to(question.reveal);
  }

  /**
   * A question that is skipped scores nothing, but its answer is still shown.
   * @returns {Sliced | undefined}
   */
  skip() {
    const { question } = this;
    if (!question) return;
    this.quiz?.skip(question);
    this.#save();
    return this.#session.player.to(question.reveal);
  }

  /** At a question only a script gets here, since the reader's Next waits. */
  next() {
    const { firstOpen } = this;
    const { track, player } = this.#session;
    const isAtStart = track.position === this.quiz?.stops[0];
    return isAtStart && firstOpen ? player.to(firstOpen.at) : this.skip();
  }

  /** Tells the reader why the run goes no further. */
  hold() {
    const { question } = this;
    this.#refused = question && { question };
  }

  /**
   * Play would give the answer away.
   * @param {number} from
   * @param {number} to
   * @returns {Sliced<number | null>}
   */
  // eslint-disable-next-line require-yield -- It has nothing to search.
  *findBreak(from, to) {
    if (to <= from || !this.question) return null;
    this.hold();
    return from;
  }

  onMove() {
    if (this.#refused?.question !== this.question) this.#refused = undefined;
  }

  reset() {
    if (this.quiz) this.quiz.answers = [];
    this.#save();
  }

  /** A cell can be changed until it is checked, which picking it a second time does too. */
  get pick() {
    const { question } = this;
    if (!question || question.type === "outcome") return undefined;
    return (/** @type {Cell} */ cell) => {
      const { size, cells } = this.#session.subject.puzzle;
      const { type, given } = question;
      const isRefused = type !== "blocker" && cells[cell.row * size + cell.col] > 0;
      this.#refused = isRefused ? { question, given: cell } : undefined;
      if (type !== "return" && given.cell && isSameCell(given.cell, cell)) return this.answer({});
      question.given = isRefused ? {} : { cell };
    };
  }

  get focus() {
    return { prompt: this.question, selectors: FOCUS_TARGETS };
  }

  /** @returns {Layer} The cell that the learner picked. */
  get layer() {
    const { position } = this.#session.track;
    const asked = this.quiz?.questions.find(
      ({ at, reveal }) => at <= position && position <= reveal,
    );
    const cell = asked?.given.cell;
    return { over: (pen) => cell && pen.frame(cell, "ink", { dash: [1, 1.5], inset: 0.16 }) };
  }

  /**
   * @param {Words} words
   * @param {string} usual What the step would say.
   */
  caption(words, usual) {
    const { quiz, question } = this;
    const { track } = this.#session;
    return quiz && captionOf({ quiz, question, track, refused: this.#refused }, words, usual);
  }
}
