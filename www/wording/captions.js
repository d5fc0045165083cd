// The sentence that says why a step happened. Every fact in it comes from the engine.
import { symbol } from "./words.js";

/**
 * @import { Session } from "../player/session.js"
 * @import { Quiz } from "../lab/quiz.js"
 * @import { Words } from "./words.js"
 */

/**
 * @param {Session} session
 * @param {Words} words
 * @param {boolean} byValue Whether the listing on show copies the board instead of erasing.
 */
export function captionOf(session, words, byValue) {
  if (session.plan.mode === "race") return raceCaption(session, words);
  const step = stepCaption(session, words, byValue);
  return (session.quiz && quizCaption(session, session.quiz, words, step)) ?? step;
}

/**
 * @param {Session} session
 * @param {Words} words
 * @param {boolean} byValue
 */
function stepCaption({ run, plan, givens }, words, byValue) {
  const { event } = run;
  const [strategy] = plan.strategies;
  if (!event) return words.say("start", { count: givens.filter((digit) => !digit).length });
  if (event.kind === "solved") {
    if (event.clashes) return words.say("solved.illegal");
    if (plan.bug === "no-stop") return words.say("solved.no-stop");
    return words.say(plan.find === "all" ? "solved.all" : "solved", { count: run.solutions });
  }
  if (event.kind === "exhausted") {
    const count = event.solutions;
    return words.say(plan.bug ? "exhausted.bug" : count ? "exhausted" : "exhausted.none", {
      count,
    });
  }

  const values = {
    cell: words.cell(event),
    digit: "digit" in event ? symbol(event.digit) : "",
    unit:
      "unit" in event && event.unit
        ? words.say(event.unit, { row: event.row, col: event.col })
        : "",
  };
  /** @type {Words["say"]} */
  const say = (key, more) => words.say(key, { ...values, ...more });
  switch (event.kind) {
    case "select":
      if (strategy === "backtracking" || strategy === "candidates")
        return say(`select.${strategy}`);
      if (!event.candidates.length) return say("select.none");
      return say(strategy === "mrv" ? "select.fewest" : "select.guess", {
        digits: words.digits(event.candidates),
      });
    case "filter":
      return say(event.removed.length ? "filter" : "filter.nothing", {
        removed: words.digits(event.removed),
        left: words.digits(event.candidates),
      });
    case "try":
      return say("try");
    case "clash":
      return say("clash", { places: words.places(event.conflicts) });
    case "lock":
      return say(event.reason ? `lock.${event.reason}` : plan.bug ? "lock.bug" : "lock");
    case "deadend": {
      if (plan.bug === "no-retry") return say("deadend.no-retry");
      const caller = run.stack.slice(0, -1).findLast((call) => !call.reason);
      return caller ? say("deadend", { caller: words.cell(caller) }) : say("deadend.root");
    }
    case "backtrack": {
      if (event.reason) return say("backtrack.forced");
      const [next] = run.stack[event.depth].left;
      const then = next ? say("backtrack.next", { digit: symbol(next) }) : say("backtrack.spent");
      return say(byValue ? "backtrack.byValue" : "backtrack", { then });
    }
  }
}

/**
 * @param {Session} session
 * @param {Words} words
 */
function raceCaption({ lanes, plan, track }, words) {
  if (track.position === 0) return words.say("race.start");
  /** @param {(lane: (typeof lanes)[0]) => boolean} test */
  const named = (test) =>
    words.list(plan.strategies.filter((_, at) => test(lanes[at])).map((name) => words.say(name)));
  const running = named((lane) => lane.position !== lane.length);
  if (running) return words.say("race.running", { names: running });
  const solvers = lanes.filter(
    ({ solutions, event }) => solutions && !(event && "clashes" in event),
  );
  // With no solution to find, the race is to prove it. With a bug, giving up proves nothing.
  const finishers = plan.bug ? solvers : lanes;
  if (!finishers.length) return words.say("race.unsolved");
  /** @param {"position" | "checks"} measure */
  const least = (measure) =>
    named(
      (lane) =>
        finishers.includes(lane) && finishers.every((other) => lane[measure] <= other[measure]),
    );
  return words.say("race.over", { fastest: least("position"), cheapest: least("checks") });
}

/**
 * @param {Session} session
 * @param {Quiz} quiz
 * @param {Words} words
 * @param {string} step What the current step would say.
 */
function quizCaption({ run, question }, quiz, words, step) {
  const { position, event } = run;
  const count = quiz.questions.length;
  if (position === quiz.stops[0]) return words.say("predict.start", { count });
  if (position === quiz.stops.at(-1)) return words.say("predict.end", { score: quiz.score, count });
  if (!event || !("row" in event)) return null;

  const values = { cell: words.cell(event), digit: "digit" in event ? symbol(event.digit) : "" };
  if (question?.given.cell)
    return words.say("predict.digit", { cell: words.cell(question.given.cell) });
  if (question) return words.say(`predict.${question.type}`, values);

  const answered = quiz.questions.find(
    ({ reveal, right }) => reveal === position && right !== undefined,
  );
  if (!answered) return null;
  const { type, right, given, digit } = answered;
  let why = step;
  if (type === "return") {
    why = words.say(digit ? "predict.returned" : "predict.returnedSpent", values);
  } else if (!right && given.cell) {
    why = words.say(type === "next" ? "predict.notNext" : "predict.notBlocker", {
      cell: words.cell(given.cell),
      why,
    });
  }
  if (!Object.keys(given).length) return why;
  return words.say(right ? "predict.right" : "predict.wrong", { why });
}
