// One step of a recording, as a picture and as a sentence.
import { symbol } from "../../wording/words.js";
import { blockedBy } from "./findings.js";
import { marksLayer, stepLayer } from "./layers.js";

/**
 * @import { Picture } from "../../canvas/board-painter.js"
 * @import { Moment } from "../../engine/recording.js"
 * @import { RecordedRun } from "../../runner/recorded-run.js"
 * @import { Words } from "../../wording/words.js"
 *
 * @typedef {{ recorded: RecordedRun, moment: Moment, position: number }} Step Beside a longer run,
 *   the position may be past this one's end.
 */

/**
 * @param {Step} step
 * @param {string} box
 * @param {boolean} isAnswer
 * @returns {Picture}
 */
export function pictureOf({ recorded, moment, position }, box, isAnswer) {
  const { size, cells: givens } = recorded.puzzle;
  const { board, marks, leftovers } = moment;
  const event = isAnswer || position > recorded.length ? null : moment.event;
  const cells = board.slice();
  for (const { row, col } of leftovers) cells[row * size + col] = 0;
  const showsRepeats = (position >= recorded.length || !event) && !leftovers.length;
  const faulty = showsRepeats ? marks.repeats.flatMap(({ first, second }) => [first, second]) : [];
  const layers = [stepLayer(moment, isAnswer), marksLayer(marks, isAnswer)];
  return { size, box, givens, cells, event, faulty, layers };
}

/**
 * @param {Step} step
 * @param {Words} words
 */
export function captionOf(step, words) {
  const isCopy = step.position <= step.recorded.length && step.recorded.isInOwnCopy(step.position);
  return `${changeOf(step, words)}${isCopy ? ` ${words.say("own.ownCopy")}` : ""}`;
}

/** @type {(step: Step, words: Words) => string} */
function changeOf({ recorded, moment, position }, words) {
  const { event, replaced, conflicts, marks, leftovers } = moment;
  if (position > recorded.length) return words.say("own.version.ended");
  if (event?.kind !== "lock" && event?.kind !== "backtrack")
    return words.say("own.start", { count: recorded.length });
  const say = words.about(event);
  const given = recorded.puzzle.cells[event.row * recorded.puzzle.size + event.col];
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
