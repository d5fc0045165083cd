// Runs a program, then runs it on whatever the judge asks for, and keeps the runs that show something.
import { Examination, readRecording, warmUpFor } from "../engine/recording.js";
import { mayBeCalledWrongly, tempered } from "./blame.js";
import { choicesIn, discover } from "./discover.js";
import { Trouble } from "./line.js";
import { outcomeOf } from "./program.js";
import { drawsLots, mayDivideAsPython2, mayTallySolutions } from "./signs.js";
import { Take } from "./take.js";

/**
 * @import { Tempered } from "./blame.js"
 * @import { Outcome, Puzzle } from "../engine/recording.js"
 * @import { Choices } from "./discover.js"
 * @import { Program, Setup } from "./program.js"
 *
 * @typedef {object} Result
 * @property {Outcome} outcome
 * @property {Tempered[]} judged
 * @property {Map<number, Take>} takes By their number in the examination. The first is the run that was asked for.
 * @property {number} tried Other puzzles.
 * @property {number} solved
 * @property {Setup} [setup]
 * @property {Choices} [choices]
 * @property {"feed" | "copy"} [judgeQuirk] Why a judge would turn down a `solveSudoku` that solves.
 *
 * @typedef {object} Wish
 * @property {Puzzle} puzzle
 * @property {boolean} isChosen If not, the puzzle gives way to a script's own.
 * @property {string | null} entry
 * @property {string | null} feed
 * @property {number} seconds
 *
 * @typedef {(phase: "reading" | "running" | "probing", take?: Take) => void} OnProgress
 */

const PROBE_CHANGES = 100_000;
const PROBE_MS = { least: 1000, most: 2500, all: 6000 };
/** The signs of C++, Java or Rust. */
const COMPILED = /^\s*(#include\b|public[ :]|(pub )?fn \w+\()/m;
/** A line of HTML or JSX. */
const TAG = /^\s*(return\s*\(?)?<[!a-z>]/i;
const FLOAT_INDEX = /^TypeError.*\bfloat\b/;
const STORE = /\] *=[^=]/;
/** The symbols 0 to F, listed in any way. */
const HEXADECIMAL = new RegExp(`${[..."0123456789ABCDEF"].join("\\W{0,5}")}(?!\\W{0,5}G)`, "i");
const SHRINK_MS = { least: 100, all: 3000 };

/**
 * @param {Program} program
 * @param {Wish} wish
 * @param {AbortSignal} signal Once the program has started, this stops it and keeps its steps.
 * @param {OnProgress} onProgress
 * @returns {Promise<Result>}
 */
export async function examine(program, wish, signal, onProgress) {
  const reading = await program.read(signal);
  if ("failure" in reading) {
    const lines = program.source.trimEnd().split("\n");
    const isMarkup = [0, (reading.failure.line ?? 1) - 1].some((at) => TAG.test(lines[at] ?? ""));
    if (isMarkup || COMPILED.test(program.source)) throw new Trouble("language");
    return judgeAlone(Take.of(wish.puzzle).fail(reading.failure));
  }
  onProgress("reading");
  const choices = choicesIn(reading.outline, reading.graph);
  const { readsInput } = reading.outline;
  const { setup, puzzle } = await prepare(program, { ...choices, readsInput }, wish, signal);
  const own = setup.feed?.own;
  onProgress("running");
  const first = await program.run(setup, puzzle, { ms: wish.seconds * 1000 }, signal, (take) =>
    onProgress("running", take),
  );
  const about = { ...setup, ...reading, source: program.source };
  const mayTally = mayTallySolutions(program.source);
  /** @param {Take} take */
  function allowFor(take) {
    if (FLOAT_INDEX.test(take.failure?.text ?? "") && mayDivideAsPython2(program.source))
      take.fail({ ...take.failure, cause: "division" });
    if (mayBeCalledWrongly(take, about)) take.ending.stop = "refused";
    if (take.ending.stop === "idle" && drawsLots(program.source)) take.ending.stop = "busy";
    take.ending.counts ||= mayTally;
    return take;
  }
  allowFor(first);
  // A program that stores may be at work on a board that was never found.
  const stores = reading.outline.routines.some((one) => one.stores) || STORE.test(program.source);
  const mayHideBoard = !setup.feed && stores;
  if (mayHideBoard && first.failure?.cause === "output") first.ending.stop = "refused";
  if (mayHideBoard && first.ending.stop === "idle") first.ending.stop = "busy";
  const failsForUs = first.ending.stop === "refused" && outcomeOf(first) !== "solved";
  const isBeyondProbing = first.failure && (first.failure.cause !== "thrown" || failsForUs);
  if (!setup.feed || isBeyondProbing) return { ...judgeAlone(first), setup, choices };

  onProgress("probing");
  // A judge's function has to take any board, and a run that never ended shows no need of its own.
  const mayNeedOwn = own && !(first.job?.call?.isJudged && outcomeOf(first) === "timeout");
  const examination = new Examination(
    first,
    mayNeedOwn ? { ...own, box: own.size === puzzle.size ? puzzle.box : undefined } : "function",
  );
  const takes = [first];
  try {
    await probe(
      examination,
      takes,
      async (puzzle, ms) => {
        const terms = { ms, limit: PROBE_CHANGES, stopsAtLimit: true };
        return allowFor(await program.run(setup, puzzle, terms, signal));
      },
      signal,
    );
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  const conclusion = examination.conclude();
  const judged = tempered(conclusion.judged, takes, about);
  const isKept = (/** @type {number} */ run) => !run || judged.some((one) => one.run === run);
  takes.forEach((take, run) => isKept(run) || take.free());
  return {
    ...conclusion,
    judged,
    takes: new Map([...takes.entries()].filter(([run]) => isKept(run))),
    setup,
    choices,
    judgeQuirk: conclusion.outcome === "solved" ? judgeQuirkOf(first, setup) : undefined,
  };
}

/**
 * Finds the way into a program, and the puzzle to run it on.
 * @param {Program} program
 * @param {Parameters<typeof discover>[1]} choices
 * @param {Wish} wish
 * @param {AbortSignal} signal
 * @returns {Promise<{ setup: Setup, puzzle: Puzzle }>}
 */
async function prepare(program, choices, wish, signal) {
  const setup = await discover(program, choices, wish, signal);
  const { own } = setup.feed ?? {};
  const size = sizeIn(program.source) ?? wish.puzzle.size;
  if (!setup.isSettled && size === 16 && HEXADECIMAL.test(program.source))
    throw new Trouble("symbols");
  if (own || setup.isSettled || size === wish.puzzle.size)
    return { setup, puzzle: wish.isChosen ? wish.puzzle : (own ?? wish.puzzle) };
  // Programs for 16×16 differ in their symbols, so none is judged on a board that nobody chose.
  if (wish.isChosen || size > 9) throw new Trouble("size", `${size}×${size}`);
  const puzzle = warmUpFor({ size, cells: new Uint8Array(size * size) });
  return { setup: await discover(program, choices, { ...wish, puzzle }, signal), puzzle };
}

/**
 * The size of board that a program's numbers suggest. It counts only where the program fails on another.
 * @param {string} source
 */
function sizeIn(source) {
  const count = (/** @type {number[]} */ ...numbers) =>
    source.match(new RegExp(`\\b(${numbers.join("|")})\\b`, "g"))?.length ?? 0;
  if (count(16, 256) > count(9, 10, 81)) return 16;
  return count(9, 10, 81) ? 9 : [6, 4].find((size) => count(size));
}

/**
 * @param {Take} take One that solved its puzzle.
 * @param {Setup} setup
 */
function judgeQuirkOf({ job, ending }, { feed }) {
  if (!job?.call?.isJudged || feed?.kind !== "argument") return;
  if (feed.id !== "rows:.") return "feed";
  if (Array.from(ending.boards[0] ?? []).includes(0)) return "copy";
}

/**
 * @param {Examination} examination
 * @param {Take[]} takes Gets each run.
 * @param {(puzzle: Puzzle, ms: number) => Promise<Take>} run
 * @param {AbortSignal} signal
 */
async function probe(examination, takes, run, signal) {
  const spent = { climbing: 0, shrinking: 0 };
  const slowest = () =>
    Math.max(0, ...takes.map(({ ms, ending }) => (ending.stop === "finished" ? ms : 0)));
  for (let puzzle; !signal.aborted && (puzzle = examination.nextPuzzle);) {
    const { isShrinking } = examination;
    if (isShrinking ? spent.shrinking > SHRINK_MS.all : spent.climbing > PROBE_MS.all) return;
    const { least } = isShrinking ? SHRINK_MS : PROBE_MS;
    const startedAt = performance.now();
    const take = await run(puzzle, Math.min(PROBE_MS.most, least + 3 * slowest()));
    if (signal.aborted) return take.free();
    spent[isShrinking ? "shrinking" : "climbing"] += performance.now() - startedAt;
    takes.push(take);
    examination.add(take);
  }
}

/**
 * @param {Take} take
 * @returns {Result}
 */
function judgeAlone(take) {
  return { ...new Examination(take, "log").conclude(), takes: new Map([[0, take]]) };
}

/**
 * @param {string} text What a program printed.
 * @param {"log" | "answer"} kind
 * @param {Puzzle | null} puzzle
 */
export function examineText(text, kind, puzzle) {
  const take = new Take(readRecording(text, kind, puzzle));
  const isCut = take.recording.isCut();
  const { board } = take.recording.at(take.length);
  // A log that is cut short says no more than a run that was stopped.
  take.ending = {
    stop: isCut ? "busy" : "finished",
    boards: [board],
    output: "",
    claim: null,
    isCut,
  };
  take.total = take.length + Number(isCut);
  return judgeAlone(take);
}
