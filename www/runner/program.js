// A reader's program in a runtime: read once, and run on any puzzle.
import { Examination, recordingLimit } from "../engine/recording.js";
import { CallGraph } from "./entries.js";
import { Take, toFailure } from "./take.js";

/**
 * @import { Puzzle } from "../engine.js"
 * @import { Entry } from "./entries.js"
 * @import { Feed } from "./feeds.js"
 * @import { Line, Supplier } from "./line.js"
 * @import { Failure, Job, Outline } from "./protocol.js"
 *
 * @typedef {{ entry: Entry, feed: Feed | null }} Setup What is run, and how it gets its board.
 * @typedef {{ line: Line, supply: Supplier, hasPackage: (name: string) => boolean }} Workplace
 */

const READ_MS = 10_000;
/** A runtime stops a program itself, unless it is stuck where it can't. Then it is cut off this much later. */
const GRACE_MS = 2500;

export class Program {
  /** @type {string[]} */
  #packages = [];
  #graph = { solvers: [""], recursive: [""] };

  /**
   * @param {string} source
   * @param {Workplace} workplace
   */
  constructor(source, workplace) {
    // Python skips a byte order mark in a file, but not in a string.
    this.source = source.replace(/^\uFEFF/, "");
    this.workplace = workplace;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<{ outline: Outline, graph: CallGraph } | { failure: Failure }>}
   */
  async read(signal) {
    const { line, supply, hasPackage } = this.workplace;
    // A fresh JavaScript realm costs little, and no earlier program has meddled with it.
    if (line.language === "javascript") line.close();
    await line.start([], supply, signal);
    const reply = await line.ask({ type: "load", source: this.source }, READ_MS, signal);
    signal.throwIfAborted();
    if (reply?.type !== "outline")
      return { failure: toFailure(reply && Reflect.get(reply, "failure")) };
    line.loaded = this.source;
    const graph = new CallGraph(reply.outline);
    this.#graph = graph;
    this.#packages = reply.outline.packages.filter(hasPackage);
    return { outline: reply.outline, graph };
  }

  /**
   * @param {Setup} setup
   * @param {Puzzle} puzzle
   * @param {Pick<Job, "ms"> & Partial<Job>} terms
   * @param {AbortSignal} signal
   * @param {(take: Take) => void} [onProgress]
   */
  run({ entry, feed }, puzzle, terms, signal, onProgress) {
    const { solvers, recursive } = this.#graph;
    const usual = { board: null, asArray: false, swaps: {}, input: null, traceFrom: null };
    const limits = { limit: recordingLimit(), stopsAtLimit: false };
    const program = { call: entry.call(puzzle.size), solvers, recursive };
    const job = {
      ...usual,
      ...limits,
      ...program,
      cells: [...puzzle.cells],
      ...feed?.write(puzzle),
      ...terms,
    };
    return this.perform(job, puzzle, signal, onProgress);
  }

  /**
   * @param {Job} job
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   * @param {(take: Take) => void} [onProgress]
   */
  async perform(job, puzzle, signal, onProgress) {
    const { line, supply } = this.workplace;
    await line.start(this.#packages, supply, signal);
    if (line.loaded !== this.source)
      await line.ask({ type: "load", source: this.source }, READ_MS, signal);
    line.loaded = this.source;

    const take = Take.of(puzzle);
    take.job = job;
    const reply = await line.ask({ type: "run", job }, job.ms + GRACE_MS, signal, (reply) => {
      const goesOn = take.accept(reply);
      onProgress?.(take);
      return goesOn;
    });
    take.finish(reply, signal.aborted);
    if (reply?.type === "end" && reply.end?.isSpent) line.close();
    if (!job.call && !printsBoard(take))
      take.ending.boards.push(take.recording.at(take.length).board);
    return take;
  }
}

/**
 * A script that shows no board has nobody to hand one to, so its last is taken as its answer.
 * @param {Take} take
 */
function printsBoard({ ending, puzzle }) {
  const digits = ending.output.slice(-100_000).match(/[1-9]/g) ?? [];
  return digits.length >= puzzle.cells.filter(Boolean).length;
}

/** @param {Take} take */
export const outcomeOf = (take) => new Examination(take, "log").conclude().outcome;
