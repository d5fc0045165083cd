// One set of questions, and the learner's answers.
import { allQuestions, chooseQuestions } from "./questions.js";

/**
 * @import { Cell, StepEvent } from "../../engine.js"
 * @import { Track } from "../../tracks/track.js"
 * @import { Answer, Question } from "./questions.js"
 *
 * @typedef {object} Score
 * @property {number} right
 * @property {number} count
 * @property {{ step: number, type: Question["type"], given: Answer | null, right: boolean }[]} answers
 *
 * @typedef {{ step: number, given: Answer | null }} StoredAnswer `given` is null if it was skipped.
 */

const LOOK_AHEAD = 1500;

/**
 * @param {Cell} one
 * @param {Cell} other
 */
export function isSameCell(one, other) {
  return one.row === other.row && one.col === other.col;
}

/** @param {Question} question */
export const isOpen = ({ right }) => right === undefined;

/** @param {Question} question */
export const isAnswered = (question) => !isOpen(question) && Object.keys(question.given).length > 0;

export class Quiz {
  /**
   * Looks ahead from the track's position, and leaves it there.
   * @param {Track} track
   * @param {number} last
   * @param {boolean} canClash
   * @param {string} seed
   */
  constructor(track, last, canClash, seed) {
    const start = track.position;
    /** @type {StepEvent[]} */
    const events = [];
    while (events.length < LOOK_AHEAD && track.position < Math.min(last, track.length ?? last)) {
      track.seek(track.position + 1, Infinity);
      events.push(/** @type {StepEvent} */ (track.event));
    }
    track.seek(start, Infinity);

    const all = allQuestions(events, start, canClash);
    this.questions = chooseQuestions(all, seed);
    const lastReveal = this.questions.at(-1)?.reveal ?? start;
    const end = all.some(({ at }) => at > lastReveal) ? lastReveal + 1 : start + events.length;
    /** The positions to stop at: the introduction, each question, and the score. */
    this.stops = [start, ...this.questions.map(({ at }) => at), end];
  }

  /** @returns {Score} A copy, which a page may keep. */
  get score() {
    const answers = this.questions.map((question) => ({
      step: question.at,
      type: question.type,
      given: isAnswered(question) ? structuredClone(question.given) : null,
      right: Boolean(question.right),
    }));
    return { right: answers.filter(({ right }) => right).length, count: answers.length, answers };
  }

  /**
   * @param {Question} question
   * @param {Answer} part All of the answer but a cell that is picked already.
   */
  mark(question, part) {
    const { cell, clashes, digit } = Object.assign(question.given, part);
    const isRightCell = !cell || question.cells.some((right) => isSameCell(right, cell));
    question.right = isRightCell && clashes === question.clashes && digit === question.digit;
  }

  /** @param {Question} question It scores nothing. */
  skip(question) {
    Object.assign(question, { given: {}, right: false });
  }

  /** @returns {StoredAnswer[]} Those of the questions that have been answered or skipped. */
  get answers() {
    return this.questions.flatMap((one) =>
      isOpen(one) ? [] : { step: one.at, given: isAnswered(one) ? one.given : null },
    );
  }

  /** @param {StoredAnswer[]} answers In place of all others. They are marked afresh. */
  set answers(answers) {
    for (const question of this.questions) {
      Object.assign(question, { given: {}, right: undefined });
      const answer = answers.find(({ step }) => step === question.at);
      if (answer?.given) this.mark(question, answer.given);
      else if (answer) this.skip(question);
    }
  }
}
