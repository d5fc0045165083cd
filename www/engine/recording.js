// Recordings and their judgement. Only the build with `mode="code"` has them.
import { toPuzzle } from "./arguments.js";
import { glue as any } from "./wasm.js";

/**
 * @typedef {typeof import("../../build/code/glue.js")} Glue
 * @typedef {InstanceType<Glue["Recording"]>} Recording
 * @typedef {import("../../build/code/glue.js").Goal} Goal
 * @typedef {import("../../build/code/glue.js").Screen} Screen
 * @typedef {import("../../build/code/glue.js").Moment} Moment
 * @typedef {import("../../build/code/glue.js").Judged} Judged
 * @typedef {import("../../build/code/glue.js").Seen} Seen
 * @typedef {import("../../build/code/glue.js").Outcome} Outcome
 * @typedef {import("../engine.js").Puzzle} Puzzle
 *
 * @typedef {import("../../build/code/glue.js").Judgement} Judgement
 * @typedef {import("../../build/code/glue.js").Ending} Ending
 * @typedef {import("../../build/code/glue.js").Way} Way
 * @typedef {import("../../build/code/glue.js").RequestedRun} RequestedRun
 */

const glue = /** @type {Glue} */ (/** @type {unknown} */ (any));

/** The most changes that a recording holds. */
export const recordingLimit = () => glue.Recording.limit();

/** @param {Puzzle} puzzle */
export const newRecording = (puzzle) => new glue.Recording(...toPuzzle(puzzle));

/**
 * @param {string} text
 * @param {"log" | "answer"} kind
 * @param {Puzzle | null} puzzle
 */
export const readRecording = (text, kind, puzzle) =>
  glue.Recording.read(
    text.replace(/\r\n?/g, "\n"),
    kind === "answer",
    puzzle && newRecording(puzzle),
  );

/**
 * Asks for runs of a program, and then says what is wrong with it. See `Examination` in the crate.
 * @param {Way[]} ways
 * @param {{ puzzle: Puzzle, isChosen: boolean, assigned: Puzzle[] }} puzzles
 */
export function newExamination(ways, { puzzle, isChosen, assigned }) {
  const cells = Uint8Array.from(assigned.flatMap((one) => [...one.cells]));
  const examination = new glue.Examination(ways, newRecording(puzzle), isChosen);
  return examination.assigning(newRecording(assigned[0] ?? puzzle), cells);
}

/**
 * All that an examination may ask a program to solve, but for the user's own puzzle.
 * @param {Pick<Puzzle, "size" | "box">} shape
 */
export function puzzlesOfTrials({ size, box }) {
  const blank = newRecording({ size, box, cells: new Uint8Array(size * size) });
  const all = blank.trialPuzzles().map(([puzzle, earlier]) => ({ puzzle, earlier }));
  blank.free();
  return all;
}

/**
 * Asks for runs of a program, to see which cells its check looks at. See `CheckProbe` in the crate.
 * @param {Recording} like
 * @param {import("../engine.js").Cell} cell
 */
export const newCheckProbe = (like, { row, col }) => new glue.CheckProbe(like, row, col);
