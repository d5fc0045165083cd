// The questions of a quiz, drawn from the events to come.
import alea from "alea";

/**
 * @import { Cell, StepEvent } from "../../engine.js"
 *
 * @typedef {object} Question
 * @property {"outcome" | "blocker" | "next" | "return"} type
 * @property {StepEvent & Cell} event What has just happened.
 * @property {number} at Where it is asked.
 * @property {number} reveal Where the run shows the answer.
 * @property {Cell[]} cells The right cells, if it asks for one.
 * @property {boolean} [clashes] For an outcome.
 * @property {number} [digit] For a return: the next digit tried there, or 0 for none.
 * @property {Answer} given
 * @property {boolean} [right] Missing until it is answered in full, or skipped.
 *
 * @typedef {{ cell?: Cell, clashes?: boolean, digit?: number }} Answer
 */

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
  if (event.kind === "lock") {
    let reveal = index + 1;
    while (events[reveal]?.kind === "strike") reveal++;
    const taken = events[reveal];
    return taken && "row" in taken && taken.kind !== "wipeout"
      ? [{ type: "next", cells: [taken], reveal }]
      : [];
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
 * @param {StepEvent[]} events
 * @param {number} start The position before the first of them.
 * @param {boolean} canClash
 * @returns {Question[]} In the order of the run.
 */
export function allQuestions(events, start, canClash) {
  return events.flatMap((event, index) =>
    questionsAfter(events, index, canClash).map((question) => ({
      cells: [],
      given: {},
      ...question,
      event: /** @type {StepEvent & Cell} */ (event),
      at: start + index + 1,
      reveal: start + question.reveal + 1,
    })),
  );
}

/**
 * @param {Question[]} all
 * @param {string} seed Empty for the first questions of each kind.
 */
export function chooseQuestions(all, seed) {
  const random = alea(seed);
  const count = roomIn(all, 0, PLAN.length);
  const chosen = [];
  let open = all;
  for (const [index, [isWanted, reach]] of PLAN.entries()) {
    const [nearest] = open;
    if (!nearest) break;
    let question = open.find((one) => isWanted(one) && one.at <= nearest.at + reach) ?? nearest;
    if (seed) {
      // Each gets its share of the run and leaves room for the rest, so every seed asks as many.
      const later = count - index - 1;
      const share = open.slice(0, Math.ceil((2 * open.length) / (later + 2)));
      const possible = share.filter(({ reveal }) => roomIn(open, reveal, later) === later);
      const wanted = possible.filter(isWanted);
      const pool = wanted.length ? wanted : possible;
      question = pool[Math.floor(random() * pool.length)];
    }
    chosen.push(question);
    open = open.filter(({ at }) => at > question.reveal);
  }
  return chosen;
}

/**
 * How many questions can be asked one after another.
 * @param {Question[]} questions
 * @param {number} after A position.
 * @param {number} most
 */
function roomIn(questions, after, most) {
  let count = 0;
  for (const { at, reveal } of questions) {
    if (count === most) break;
    if (at > after) [count, after] = [count + 1, reveal];
  }
  return count;
}
