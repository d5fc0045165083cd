// Recordings and their judgement. Only the build with `mode="code"` has them.
import { toPuzzle } from "./arguments.js";
import { glue as any } from "./wasm.js";

/**
 * @typedef {typeof import("../../build/code/glue.js")} Glue
 * @typedef {InstanceType<Glue["Recording"]>} Recording
 * @typedef {import("../../build/code/glue.js").Moment} Moment
 * @typedef {import("../../build/code/glue.js").Judged} Judged
 * @typedef {import("../../build/code/glue.js").Seen} Seen
 * @typedef {import("../../build/code/glue.js").Outcome} Outcome
 * @typedef {import("../engine.js").Puzzle} Puzzle
 *
 * @typedef {object} Ending All that is known of a run besides its changes.
 * @property {"finished" | "error" | "refused" | "busy" | "idle"} stop
 * @property {ArrayLike<number>[]} boards Those that its caller can see at the end.
 * @property {string} output
 * @property {boolean | null} claim
 * @property {boolean} [counts]
 * @property {boolean} isCut
 *
 * @typedef {{ recording: Recording, ending: Ending }} Run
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
  glue.Recording.read(text, kind === "answer", puzzle && newRecording(puzzle));

/**
 * An easy puzzle of the same shape.
 * @param {Puzzle} puzzle
 */
export function warmUpFor(puzzle) {
  const recording = newRecording(puzzle);
  const warmUp = recording.warmUp();
  recording.free();
  return warmUp;
}

/** @param {Run} run */
function endingOf({ recording, ending: { stop, boards, output, claim, counts = false, isCut } }) {
  const cells = Uint8Array.from(boards.flatMap((board) => Array.from(board)));
  return new glue.Ending(
    stop,
    cells,
    recording.puzzle().cells.length,
    output,
    claim,
    counts,
    isCut,
  );
}

/** Asks for runs on more puzzles, and then says what is wrong. See `Examination` in the crate. */
export class Examination {
  #inner;

  /**
   * @param {Run} run The one that was asked for.
   * @param {"log" | "function" | Puzzle} source A puzzle is a script's own board.
   */
  constructor(run, source) {
    const own = typeof source === "string" ? undefined : newRecording(source);
    this.#inner = new glue.Examination(run.recording, endingOf(run), source === "log", own);
  }

  get nextPuzzle() {
    return this.#inner.nextPuzzle();
  }

  get isShrinking() {
    return this.#inner.isShrinking();
  }

  /** @param {Run} run */
  add(run) {
    this.#inner.add(run.recording, endingOf(run));
  }

  /** Frees it. */
  conclude() {
    const inner = this.#inner;
    const [tried, solved] = inner.tally();
    const conclusion = { outcome: inner.outcome(), judged: inner.findings(), tried, solved };
    inner.free();
    return conclusion;
  }
}
