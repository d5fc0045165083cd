// A reader's program in a runtime: read once, and run on any puzzle.
import { CallGraph } from "./entries.js";
import { RecordedRun, toFailure } from "./recorded-run.js";

/**
 * @import { Puzzle } from "../engine.js"
 * @import { RuntimeConnection, Supplier } from "./connection.js"
 * @import { Failure, Job, Outline } from "./protocol.js"
 * @import { Setup } from "./ways.js"
 *
 * @typedef {{ connection: RuntimeConnection, supply: Supplier }} Workplace
 */

const READ_MS = 10_000;
/** A runtime stops a program itself, unless it is stuck where it can't. Then it is cut off this much later. */
const GRACE_MS = 2500;

export class Program {
  /** @type {string[]} */
  #packages = [];
  #graph = { solvers: [""], recursive: [""], names: [""] };
  /** @type {Outline["loops"]} */
  #loops = [];

  /**
   * @param {string} source
   * @param {Workplace} workplace
   * @param {boolean} [isVariant] Whether it is a changed copy of the last program, and so may share its runtime.
   */
  constructor(source, workplace, isVariant = false) {
    this.isVariant = isVariant;
    // Python skips a byte order mark in a file, but not in a string.
    this.source = source.replace(/^\uFEFF/, "");
    this.workplace = workplace;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<{ outline: Outline, graph: CallGraph } | { failure: Failure }>}
   */
  async read(signal) {
    const { connection, supply } = this.workplace;
    if (!connection.adapter.isKeptWarm && !this.isVariant) connection.close();
    await connection.start([], supply, signal);
    const reply = await connection.ask({ type: "load", source: this.source }, READ_MS, signal);
    signal.throwIfAborted();
    if (reply?.type !== "outline")
      return { failure: toFailure(reply && Reflect.get(reply, "failure")) };
    connection.loaded = this.source;
    const { outline } = reply;
    const graph = new CallGraph(outline);
    this.#graph = graph;
    this.#loops = outline.loops;
    this.#packages = outline.packages.filter(connection.adapter.hasPackage);
    return { outline, graph };
  }

  /**
   * @param {Setup} setup
   * @param {{ puzzle: Puzzle, earlier?: Puzzle | null }} puzzles
   * @param {Pick<Job, "ms" | "limit" | "operations" | "watchesCalls" | "variant">} limits
   * @param {AbortSignal} signal
   * @param {(run: RecordedRun) => void} [onProgress]
   */
  run({ entry, feed }, { puzzle, earlier }, limits, signal, onProgress) {
    const { solvers, recursive, names } = this.#graph;
    const usual = { board: null, asArray: false, swaps: {}, input: null, traceFrom: null };
    const call = entry.call(puzzle.size);
    const earlierBoard = earlier && feed?.write(earlier).board;
    const board = { cells: [...puzzle.cells], earlierBoard, ...feed?.write(puzzle, !call) };
    const job = { ...usual, call, solvers, recursive, routines: names, ...board, ...limits };
    return this.perform(job, puzzle, signal, onProgress);
  }

  /**
   * @param {Job} job
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   * @param {(run: RecordedRun) => void} [onProgress]
   */
  async perform(job, puzzle, signal, onProgress) {
    const { connection, supply } = this.workplace;
    await connection.start(this.#packages, supply, signal);
    if (connection.loaded !== this.source)
      await connection.ask({ type: "load", source: this.source }, READ_MS, signal);
    connection.loaded = this.source;

    const run = RecordedRun.of(puzzle);
    run.job = job;
    const reply = await connection.ask({ type: "run", job }, job.ms + GRACE_MS, signal, (reply) => {
      const goesOn = run.accept(reply);
      onProgress?.(run);
      return goesOn;
    });
    run.finish(reply, this.#loops);
    if (reply?.type === "end" && reply.end?.isSpent) connection.close();
    return run;
  }
}
