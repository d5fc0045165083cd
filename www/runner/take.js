// One run of a program, as the page keeps it. All that a runtime sends is checked here, since the
// program may have taken the runtime over.
import { newRecording } from "../engine/recording.js";
import { LIMITS } from "./protocol.js";

/**
 * @import { Ending, Puzzle, Recording } from "../engine/recording.js"
 * @import { Failure, Job, Reply, Site, Traced } from "./protocol.js"
 */

/** What is not held against a program. */
const REFUSALS = ["python2", "package", "removed", "division"];
const CAUSES = [...REFUSALS, "syntax", "thrown", "output", "memory", "lost"];
const LONGEST_MESSAGE = 300;
/** A run sends one for each heartbeat and each batch of changes: some thousands at the most. */
const MOST_REPLIES = 50_000;

/** @param {unknown} value */
const toLine = (value) => (Number.isInteger(value) && Number(value) > 0 ? Number(value) : null);
/** @param {unknown} value */
const toText = (value) => String(value).slice(0, LONGEST_MESSAGE);
/** @type {(value: unknown, most: number) => any[]} */
const toList = (value, most) => (Array.isArray(value) ? value.slice(0, most) : []);

/**
 * @param {any} failure
 * @returns {Failure}
 */
export const toFailure = (failure) => ({
  cause: CAUSES.includes(failure?.cause) ? failure.cause : "lost",
  text: toText(failure?.text ?? ""),
  line: toLine(failure?.line),
});

export class Take {
  /** @type {Ending} */
  ending = { stop: "finished", boards: [], output: "", claim: null, isCut: false };
  /** @type {Failure | null} */
  failure = null;
  /** @type {number | null} Where it was stopped, or where it returned its claim. */
  lastLine = null;
  /** Whether the last that it did was to take an answer, which may not be one that its user would give. */
  isAfterPrompt = false;
  /** The changes made, recorded or not. */
  total = 0;
  /** How long it ran. */
  ms = 0;
  /** @type {Traced[]} */
  traced = [];
  /** @type {Job | null} What was asked, so that it can be run again. */
  job = null;
  /** @type {Site[]} */
  #sites = [];
  /** @type {{ first: number, changes: Int16Array }[]} */
  #batches = [];
  #replies = 0;
  #startedAt = performance.now();
  #changedAt = this.#startedAt;

  /** @param {Recording} recording The take frees it. */
  constructor(recording) {
    this.recording = recording;
    this.puzzle = recording.puzzle();
  }

  /** @param {Puzzle} puzzle */
  static of(puzzle) {
    return new Take(newRecording(puzzle));
  }

  get length() {
    return this.recording.length();
  }

  /**
   * @param {Reply} reply
   * @returns {boolean} False if it is the last.
   * @throws If it is not what a runtime would send.
   */
  accept(reply) {
    if (++this.#replies > MOST_REPLIES) throw new RangeError("Too many replies.");
    if (reply.type === "sites") {
      this.#sites = toList(reply.sites, 2 ** 15).map(({ line, names }) => ({
        line: toLine(line) ?? 0,
        names: toList(names, 3).map(toText),
      }));
      this.#startedAt = this.#changedAt = performance.now();
    } else if (reply.type === "batch") {
      this.#addChanges(reply.changes);
      this.ending.output += String(reply.output).slice(
        0,
        LIMITS.outputChars - this.ending.output.length,
      );
      if (reply.total > this.total) this.#changedAt = performance.now();
      this.total = Math.max(Number.isSafeInteger(reply.total) ? reply.total : 0, this.length);
    }
    return reply.type === "sites" || reply.type === "batch";
  }

  /** @param {Int16Array} changes */
  #addChanges(changes) {
    if (!(changes instanceof Int16Array)) throw new TypeError("These are no changes.");
    const count = Math.floor(changes.length / LIMITS.changeWidth);
    const [cells, digits, lines] = [
      new Uint8Array(count),
      new Uint8Array(count),
      new Uint32Array(count),
    ];
    for (let at = 0, from = 0; at < count; at++, from += LIMITS.changeWidth) {
      lines[at] = this.#sites[changes[from]]?.line ?? 0;
      cells[at] = changes[from + 1];
      digits[at] = changes[from + 2];
    }
    const first = this.length;
    this.recording.extend(cells, digits, lines);
    if (count) this.#batches.push({ first, changes });
  }

  /**
   * @param {Reply | null} reply The last, or null if the runtime was cut off.
   * @param {boolean} isByHand Whether the reader stopped it, which shows nothing about the program.
   */
  finish(reply, isByHand) {
    const { ending } = this;
    const now = performance.now();
    this.ms = now - this.#startedAt;
    const end = reply?.type === "end" ? reply.end : null;
    const isIdle = !isByHand && now - this.#changedAt > this.ms / 2;
    ending.isCut = this.total > this.length;
    if (!reply || end?.stop === "stopped") ending.stop = isIdle ? "idle" : "busy";
    else if (end?.stop !== "finished") this.fail(end?.failure ?? Reflect.get(reply, "failure"));
    if (!end) return;
    const count = this.puzzle.cells.length;
    const boards = toList(end.boards, 64).map((cells) =>
      Uint8Array.from(toList(cells, count), Number),
    );
    ending.boards = boards.filter(({ length }) => length === count);
    ending.claim = typeof end.claim === "boolean" ? end.claim : null;
    ending.counts = end.counts === true;
    this.isAfterPrompt = end.isAfterPrompt === true;
    this.lastLine = toLine(end.line);
    this.traced = toList(end.traced, LIMITS.tracedLines).map((one) => {
      const [position, line, variables] = toList(one, 3);
      const pairs = toList(variables, 20).map((pair) => [0, 1].map((at) => toText(pair?.[at])));
      return /** @type {Traced} */ ([Number(position), toLine(line) ?? 0, pairs]);
    });
  }

  /** @param {unknown} failure */
  fail(failure) {
    this.failure = toFailure(failure);
    this.ending.stop = REFUSALS.includes(this.failure.cause) ? "refused" : "error";
    return this;
  }

  /** @param {number} position */
  lineAt(position) {
    return this.recording.line(position) || null;
  }

  /**
   * @param {number} most
   * @returns {import("./report.js").Change[]} The first so many that a program made.
   */
  changes(most) {
    const { size } = this.puzzle;
    const all = [];
    for (const { changes } of this.#batches) {
      for (let at = 0; at < changes.length && all.length < most; at += LIMITS.changeWidth) {
        const [site, cell, digit] = changes.subarray(at, at + 3);
        all.push({
          row: Math.floor(cell / size),
          col: cell % size,
          digit,
          line: this.#sites[site]?.line || null,
        });
      }
    }
    return all;
  }

  /**
   * The variables of the statement that made a change.
   * @param {number} position
   * @returns {[name: string, value: string][]}
   */
  variablesAt(position) {
    const batch = this.#batches.findLast(({ first }) => first < position);
    if (!batch) return [];
    const from = (position - 1 - batch.first) * LIMITS.changeWidth;
    return (this.#sites[batch.changes[from]]?.names ?? []).flatMap((name, at) => {
      const code = batch.changes[from + 3 + at];
      if (code === LIMITS.unknown) return [];
      const value =
        code > LIMITS.charBase ? `'${String.fromCharCode(code - LIMITS.charBase)}'` : code;
      return [/** @type {[string, string]} */ ([name, String(value)])];
    });
  }

  free() {
    this.recording.free();
  }
}
