// Predict mode: questions drawn from the events to come, and the learner's answers.

/**
 * @import { Cell, Solver, StepEvent } from "../engine.js"
 *
 * @typedef {object} Question
 * @property {"outcome" | "blocker" | "next" | "return"} type
 * @property {number} at Where it is asked.
 * @property {number} reveal Where the run shows the answer.
 * @property {Cell[]} cells The right cells, if it asks for one.
 * @property {boolean} [clashes] For an outcome.
 * @property {number} [digit] For a return: the next digit tried there, or 0 for none.
 * @property {Answer} given
 * @property {boolean} [right] Missing until it is answered in full.
 *
 * @typedef {{ cell?: Cell, clashes?: boolean, digit?: number }} Answer
 */

const LOOK_AHEAD = 1500;

/**
 * What to ask next, and how many steps to pass over in search of it. Clashes and locks are mixed
 * so that neither is a safe guess.
 * @type {[(question: Question) => boolean, number][]}
 */
const PLAN = [
  [({ clashes }) => clashes === false, 8],
  [({ type }) => type === "next", 8],
  [({ clashes }) => clashes === true, 8],
  [({ type }) => type === "blocker", 8],
  [({ type }) => type === "return", 400],
  [({ clashes }) => clashes === true, 8],
  [({ type }) => type === "return", 400],
  [({ type }) => type === "blocker", 8],
  [({ clashes }) => clashes === false, 8],
  [({ type }) => type === "next", 8],
];

/**
 * Every question that could be asked just after an event.
 * @param {StepEvent[]} events
 * @param {number} index
 * @param {boolean} canClash
 * @returns {(Partial<Question> & { type: Question["type"], reveal: number })[]} `reveal` is an index.
 */
function questionsAfter(events, index, canClash) {
  const [event, next] = [events[index], events[index + 1]];
  if (event.kind === "try" && next && canClash) {
    const clashes = next.kind === "clash";
    const blocker = clashes
      ? [/** @type {const} */ ({ type: "blocker", cells: next.conflicts })]
      : [];
    return [/** @type {const} */ ({ type: "outcome", clashes }), ...blocker].map((question) => ({
      ...question,
      reveal: index + 1,
    }));
  }
  if (event.kind === "lock" && next && "row" in next) {
    return [{ type: "next", cells: [next], reveal: index + 1 }];
  }
  if (event.kind !== "deadend") return [];
  let reveal = index + 1;
  while (events[reveal]?.kind === "backtrack") reveal++;
  const resumed = events[reveal];
  if (!resumed || !("row" in resumed)) return [];
  return [
    { type: "return", cells: [resumed], digit: resumed.kind === "try" ? resumed.digit : 0, reveal },
  ];
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
function isSameCell(one, other) {
  return one.row === other.row && one.col === other.col;
}

export class Quiz {
  /** @type {Question[]} */
  questions = [];

  /**
   * Looks ahead from the run's position, and leaves it there.
   * @param {Solver} run
   * @param {number} last
   * @param {boolean} canClash
   */
  constructor(run, last, canClash) {
    const start = run.position;
    /** @type {StepEvent[]} */
    const events = [];
    for (const event of run) {
      if (run.position > last || events.push(event) === LOOK_AHEAD) break;
    }
    run.seek(start);

    /** @type {Question[]} */
    let open = events.flatMap((_, index) =>
      questionsAfter(events, index, canClash).map((question) => ({
        cells: [],
        given: {},
        ...question,
        at: start + index + 1,
        reveal: start + question.reveal + 1,
      })),
    );
    for (const [isWanted, reach] of PLAN) {
      const [nearest] = open;
      if (!nearest) break;
      const chosen = open.find((one) => isWanted(one) && one.at <= nearest.at + reach) ?? nearest;
      this.questions.push(chosen);
      open = open.filter(({ at }) => at > chosen.reveal);
    }

    const afterLast = (this.questions.at(-1)?.reveal ?? start) + 1;
    const end = start + events.length;
    /** The positions to stop at: the introduction, each question, and the score. */
    this.stops = [start, ...this.questions.map(({ at }) => at), open.length ? afterLast : end];
  }

  /**
   * Takes an answer, or one part of it.
   * @param {Question} question
   * @param {Answer} part
   */
  answer(question, part) {
    const { cell, clashes, digit } = Object.assign(question.given, part);
    if (question.type === "return" && digit === undefined) return;
    const isRightCell = !cell || question.cells.some((right) => isSameCell(right, cell));
    question.right = isRightCell && clashes === question.clashes && digit === question.digit;
  }

  get score() {
    return this.questions.filter(({ right }) => right).length;
  }

  clear() {
    for (const question of this.questions) Object.assign(question, { given: {}, right: undefined });
  }
}
