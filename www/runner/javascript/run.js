// One run of a rewritten program: the hooks that it calls, and how it ends.
import inspect from "object-inspect";
import { LIMITS } from "../protocol.js";
import { HALT, Stream } from "../stream.js";
import { FILE, failureOf, linesOf } from "./errors.js";
import { makeHost } from "./host.js";
import { LONGEST_LIST } from "./memory.js";
import { Timers } from "./timers.js";
import { Recorder } from "./recorder.js";

/**
 * @import { Call, End, Job, Reply, Site } from "../protocol.js"
 * @typedef {[name: string, read: () => unknown][]} Readers
 */

/** The most turns of loops between two looks at the clock. */
const FUEL = 2000;
const MOST_VARIABLES = 10;
const LONGEST_VALUE = 32;
/** Promises that wait on each other settle in far fewer turns than this. */
const MICROTASK_TURNS = 200;
const TURNS_BEFORE_A_TIMER = 10;

let runCount = 0;

export class Run {
  #stream;
  #prompts = { count: -1, asked: 0 };
  /** @type {unknown[]} The board as it was handed over, and any object that was made for it. */
  #held = [];
  /** @type {Readers} */
  #variables = [];
  /** Puts the board where the program keeps one, if it has such a place, and returns it as it is there. */
  #place = (/** @type {unknown} */ board) => board;
  #fuel = 0;

  /**
   * @param {Job} job
   * @param {Site[]} sites
   * @param {(reply: Reply) => void} send
   */
  constructor(job, sites, send) {
    this.job = job;
    this.sites = sites;
    this.#stream = new Stream(job, send, () => linesOf(new Error()));
    this.changes = this.#stream.changes;
    this.recorder = new Recorder(job.cells, sites.length, this.changes, this.#checkLength);
  }

  /** @type {Stream["halt"]} */
  halt = (stop, line, cause) => this.#stream.halt(stop, line, cause);

  /** @param {number} line */
  #beat = (line) => {
    this.#stream.spend(this.#fuel, line);
    // Little at first, so that each loop has made this call before the engine compiles it.
    return (this.#fuel = Math.min(FUEL, this.#fuel + 10));
  };

  /** @param {any} length */
  #checkLength = (length) =>
    length > LONGEST_LIST ? this.halt("error", undefined, "memory") : length;

  /** @type {<T>(site: number, result: T, args: any[]) => T} */
  #onCall = (site, result, args) => {
    const { calls } = this.#stream.end;
    const parts = args.flatMap((arg) => (arg?.length === 2 && Array.isArray(arg) ? arg : [arg]));
    const numbers = parts.filter(
      (part) => typeof part !== "object" && /^\d\d?$/.test(String(part)),
    );
    if (calls.length < LIMITS.calls) calls.push([site, numbers.map(Number), Boolean(result)]);
    return result;
  };

  #onPrompt = () => {
    const { count } = this.changes;
    this.#prompts = { count, asked: count === this.#prompts.count ? this.#prompts.asked + 1 : 0 };
    if (this.#prompts.asked > LIMITS.idlePrompts) this.halt("finished");
  };

  /** @type {(line: number, readers: Readers) => void} */
  #onLine = (line, readers) => {
    const isPlain = (/** @type {any} */ value) =>
      typeof value !== "function" && value !== undefined && !(value?.length > 9 || value?.size > 9);
    const texts = valuesOf(readers)
      .filter(([, value]) => isPlain(value) && !Array.isArray(/** @type {any} */ (value)?.[0]))
      .map(
        ([name, value]) => /** @type {[string, string]} */ ([name, inspect(value, { depth: 1 })]),
      );
    const short = texts.filter(([, text]) => text.length <= LONGEST_VALUE);
    this.#stream.trace(line, short.slice(-MOST_VARIABLES));
  };

  get #hooks() {
    const { recorder, job } = this;
    return {
      __put: recorder.put,
      __branch: recorder.branch,
      __see: recorder.see,
      __meet: recorder.meet,
      __claim: recorder.claim,
      __beat: this.#beat,
      __line: this.#onLine,
      __tracing: this.#stream.tracing,
      __expose: (/** @type {Readers} */ readers) => this.#variables.push(...readers),
      __lend: (/** @type {(board: unknown) => unknown} */ place) => (this.#place = place),
      __grew: this.#checkLength,
      __called: this.#onCall,
      __meta: { url: "file:///solver.js", filename: "/solver.js", dirname: "/", main: !job.call },
      __literal: (/** @type {number} */ number) => {
        // An engine lays out a parsed list as it does a literal. It takes a cloned one to have holes.
        const value = JSON.parse(JSON.stringify(job.swaps[number]));
        this.#held.push(value);
        recorder.beginWith(value);
        return value;
      },
      __attempt: (/** @type {() => unknown} */ make) => {
        try {
          return make();
        } catch (error) {
          if (error === HALT) throw error;
          return [];
        }
      },
    };
  }

  /**
   * @param {Call} call
   * @param {Record<string, any>} names
   */
  #call(call, names) {
    const { job } = this;
    const isOneLiteral = Object.keys(job.swaps).length === 1 && this.#held.length;
    const board = isOneLiteral ? this.#held[0] : this.#place(job.board);
    if (job.earlierBoard) this.#callOn(job.earlierBoard, call, names);
    this.#held = [board];
    this.recorder.beginWith(board);
    return this.#callOn(board, call, names);
  }

  /**
   * @param {unknown} board
   * @param {Call} call
   * @param {Record<string, any>} names
   */
  #callOn(board, { name, owner, ownerArgs, args, isJudged }, names) {
    const { job, recorder } = this;
    const filled = (/** @type {Call["args"]} */ list) =>
      list.map((one) => (one === "board" ? board : one === "digits" ? digitsLike(job) : one));
    const scope = { ...names.exports, ...names, ...Object.fromEntries(valuesOf(this.#variables)) };
    let holder = owner ? owner.split(".").reduce((outer, key) => outer[key], scope) : scope;
    if (ownerArgs) {
      holder = recorder.meet(0, new holder(...filled(ownerArgs)));
      if (!isJudged) this.#held.push(holder);
      if (name === owner) return holder;
    }
    const routine = holder[name] ?? Reflect.get(globalThis, name);
    const result = routine.apply(owner ? holder : undefined, filled(args));
    if (result?.[Symbol.toStringTag] !== "Generator") return result;
    // A generator works only as it is asked for values: for solutions, or for steps.
    for (;;) {
      const { done, value } = result.next();
      if (done || !this.changes.shown.includes(0)) return value;
    }
  }

  /** @param {unknown} error */
  fail = (error) => {
    this.#stream.fail(failureOf(error, this.#prompts.count === this.changes.count));
  };

  /**
   * @param {string} body
   * @param {() => Promise<void>} hearRejections
   * @param {(bytes: number) => void} onAllocate
   * @returns {Promise<End>}
   */
  async execute(body, hearRejections, onAllocate) {
    const { job } = this;
    const exit = () => this.halt("finished");
    const timers = new Timers();
    const run = {
      timers,
      onAllocate,
      input: job.input,
      isMain: !job.call,
      print: this.#stream.print,
      onPrompt: this.#onPrompt,
      exit,
    };
    const names = makeHost(run);
    const given = { ...names, ...this.#hooks };
    let result;
    const { fail } = this;
    /** @param {unknown} promise */
    const settle = async (promise) => {
      Promise.resolve(promise).then((value) => (result = value), fail);
      for (let turn = 0; turn < MICROTASK_TURNS && !this.#stream.isHalted; turn++) {
        await null;
        // A timer waits for the promises that are ready, as it does in Node.
        if (turn < TURNS_BEFORE_A_TIMER || !timers.hasNext) continue;
        this.#stream.spend(TURNS_BEFORE_A_TIMER, null);
        timers.fireNext();
        turn = 0;
      }
    };
    try {
      // Two functions, so that the program may declare any of the names that it is given.
      const text = `(function(${Object.keys(given)}){return async function(){${body}\n}})`;
      // An engine reuses what it compiled from the same text, which is slower for being shared by runs.
      const unique = `${text}//${++runCount}\n//# sourceURL=${FILE}`;
      const program = (0, eval)(unique)(...Object.values(given));
      this.#stream.startClock();
      await settle(program.call(names.exports));
      if (!this.#stream.isHalted && job.call) await settle(this.#call(job.call, names));
    } catch (error) {
      fail(error);
    }
    await hearRejections();
    return this.#conclude(job.call ? result : this.recorder.claimed);
  }

  /**
   * @param {unknown} result
   * @returns {End}
   */
  #conclude(result) {
    const { recorder, job } = this;
    const { reader, claimed, claimSite } = recorder;
    this.#stream.isOver = true;
    const inside = [...this.#held, result].flatMap((value) => reader.boardsIn(value));
    const boards = [
      ...this.#held.map((value) => reader.asLeft(value)),
      ...inside.map((board) => reader.cellsOf(board)),
    ].filter((cells) => cells !== null);
    const cells = reader.plainCellsOf(job.call ? this.#held[0] : recorder.board);
    if (this.#stream.end.stop === "finished" || this.#stream.end.stop === "error")
      recorder.finish(boards);
    // A variable may hold the expected answer, so only the board on show counts.
    const variables = job.call?.isJudged ? [] : valuesOf(this.#variables);
    const kept = variables.flatMap(([, value]) => reader.boardsIn(value));
    if (kept.some((board) => reader.holds(board, this.changes.shown)))
      boards.push([...this.changes.shown]);
    const keepsSolution = kept.some((board) => !reader.cellsOf(board).includes(0));
    this.#stream.flush();

    const end = { ...this.#stream.end, boards, cells, isSpent: false };
    const claim = [result, claimed].find((one) => typeof one === "boolean") ?? null;
    // A wrapper may say the opposite of the search that it calls.
    if (end.stop === "finished" && claimSite !== null && (claim === null || claim === claimed))
      end.line = this.sites[claimSite].line;
    return {
      ...end,
      claim,
      counts: keepsSolution || (typeof result === "number" && result > 0),
    };
  }
}

/**
 * The variables that are in scope and have been set.
 * @param {Readers} readers
 * @returns {[string, unknown][]}
 */
function valuesOf(readers) {
  return readers.flatMap(([name, read]) => {
    try {
      return [/** @type {[string, unknown]} */ ([name, read()])];
    } catch {
      return [];
    }
  });
}

/**
 * The digits of the board, as numbers or as text, whichever its givens are.
 * @param {Job} job
 */
function digitsLike({ cells, board }) {
  const isText = typeof [board].flat(2)[cells.findIndex(Boolean)] !== "number";
  return Array.from({ length: Math.sqrt(cells.length) }, (_, at) =>
    isText ? `${at + 1}` : at + 1,
  );
}
