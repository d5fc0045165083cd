// What a quiz says at each place.
import { symbol } from "../../wording/words.js";
import { isAnswered, isOpen } from "./quiz.js";

/**
 * @import { Cell } from "../../engine.js"
 * @import { Track } from "../../tracks/track.js"
 * @import { Words } from "../../wording/words.js"
 * @import { Answer, Question } from "./questions.js"
 * @import { Quiz } from "./quiz.js"
 */

/**
 * @param {{ quiz: Quiz, track: Track, question?: Question, refused?: { given?: Cell } }} state
 * @param {Words} words
 * @param {string} usual What the step would say.
 */
export function captionOf({ quiz, track: { position, event }, question, refused }, words, usual) {
  const { questions, stops } = quiz;
  const count = questions.length;
  if (position === stops[0]) {
    const done = count - questions.filter(isOpen).length;
    if (!count) return words.say("predict.none");
    if (done === count) return words.say("predict.done", { score: quiz.score.right, count });
    return words.say(done ? "predict.resume" : "predict.start", { count, done });
  }
  if (count && position === stops.at(-1))
    return words.say("predict.end", { score: quiz.score.right, count });

  if (question) {
    if (refused?.given) return words.say("predict.given", { cell: words.cell(refused.given) });
    const { cell } = question.given;
    const asked =
      cell && question.type === "return"
        ? words.about(question.event)("predict.digit", { cell: words.cell(cell) })
        : promptOf(question, words);
    return refused ? words.say("predict.held", { question: asked }) : asked;
  }

  const reviewed = questions.find(({ at }) => at === position);
  if (reviewed) return reviewOf(reviewed, words);

  const closed = questions.find((one) => one.reveal === position && !isOpen(one));
  if (!closed || !event || !("row" in event)) return;
  const { type, right, given, digit } = closed;
  const say = words.about(event);
  let why = usual;
  if (type === "return") {
    why = say(digit ? "predict.returned" : "predict.returnedSpent");
  } else if (!right && given.cell) {
    const key = type === "next" ? "predict.notNext" : "predict.notBlocker";
    why = say(key, { cell: words.cell(given.cell), why });
  }
  if (!isAnswered(closed)) return words.say("predict.skipped", { why });
  return words.say(right ? "predict.right" : "predict.wrong", { why });
}

/**
 * A question that the reader has come back to, with the answer that they gave.
 * @param {Question} question
 * @param {Words} words
 */
function reviewOf(question, words) {
  const { given, right, cells, clashes, digit } = question;
  const key = right ? "right" : isAnswered(question) ? "wrong" : "skipped";
  return words.say(`predict.review.${key}`, {
    question: promptOf(question, words),
    given: answerText(given, words),
    answer: answerText({ cell: cells[0], clashes, digit }, words),
  });
}

/**
 * @param {Answer} answer
 * @param {Words} words
 */
export function answerText({ cell, clashes, digit }, words) {
  if (!cell) return words.say(clashes ? "predict.clash" : "predict.lock");
  if (digit === undefined) return words.cell(cell);
  return `${words.cell(cell)}, ${digit ? symbol(digit) : words.say("predict.noDigit")}`;
}

/**
 * @param {Question} question
 * @param {Words} words
 */
export const promptOf = ({ event, type }, words) => words.about(event)(`predict.${type}`);
