// A learner's answers as a text to hand in.
import { lineOfPuzzle, untoned } from "../../wording/words.js";
import { answerText, promptOf } from "./captions.js";
import { isAnswered } from "./quiz.js";

/**
 * @import { Subject } from "../../tracks/track.js"
 * @import { Words } from "../../wording/words.js"
 * @import { Quiz } from "./quiz.js"
 */

/**
 * @param {Quiz} quiz
 * @param {Subject} subject
 * @param {Words} words
 */
export function sheetOf({ questions, score }, { puzzle, strategies, options }, words) {
  const run = words.say("predict.sheetRun", {
    puzzle: lineOfPuzzle(puzzle),
    strategy: strategies[0].name,
    seed: options.seed || "–",
  });
  const answers = questions.map((question, index) => {
    const prompt = untoned(promptOf(question, words));
    const asked = { number: index + 1, step: question.at, question: prompt };
    const key = question.right ? "predict.sheetRight" : "predict.sheetWrong";
    const answer = isAnswered(question)
      ? words.say(key, { answer: answerText(question.given, words) })
      : words.say("predict.sheetSkipped");
    return `${words.say("predict.sheetQuestion", asked)}\n${answer}\n`;
  });
  const tally = words.say("predict.tally", { score: score.right, count: score.count });
  return [`${run}\n${tally}\n`, ...answers].join("\n");
}
