// Every strategy's counts, to the first solution, for one puzzle or many.
import { boxOf } from "../../engine.js";
import { SLICE_MS, breathe } from "../../scheduler.js";
import { STRATEGIES, keepsDomains } from "../choices.js";
import { packPuzzle } from "../formats/puzzle.js";
import { measure } from "./measure.js";

/**
 * @import { Puzzle, SolverOptions } from "../../engine.js"
 * @typedef {Record<(typeof COUNTS)[number], number>} Counts
 */

const COUNTS = /** @type {const} */ ([
  "calls",
  "placements",
  "backtracks",
  "tries",
  "checks",
  "steps",
]);
const HEADER = [
  "number",
  "puzzle",
  "box",
  "strategy",
  "pick",
  "outcome",
  "recursive_calls",
  ...COUNTS.slice(1),
];

/** @returns {Counts} */
const noCounts = () => /** @type {Counts} */ (Object.fromEntries(COUNTS.map((name) => [name, 0])));

export class Comparison {
  /** One for each strategy and pick, with its totals so far. */
  rows = Object.entries(STRATEGIES).flatMap(([strategy, title]) =>
    (keepsDomains(strategy) ? ["first", "fewest"] : [undefined]).map((pick) => ({
      title: pick === "fewest" ? `${title} + MRV` : title,
      options: /** @type {SolverOptions} */ ({ strategy, pick }),
      totals: noCounts(),
      runs: 0,
      stopped: 0,
    })),
  );
  /** The puzzles that every strategy has had, and those of them whose givens clash. */
  done = 0;
  refused = 0;
  #lines = [HEADER.join(",")];

  /**
   * @param {number} length
   * @param {(at: number) => Puzzle} puzzleAt
   * @param {number} patienceMs For each run.
   */
  constructor(length, puzzleAt, patienceMs) {
    this.length = length;
    this.puzzleAt = puzzleAt;
    this.patienceMs = patienceMs;
  }

  /**
   * Goes on from where it was cancelled.
   * @param {AbortSignal} signal
   * @param {() => void} onProgress
   */
  async count(signal, onProgress) {
    let breathedAt = -Infinity;
    for (; this.done < this.length; this.done++) {
      const puzzle = this.puzzleAt(this.done);
      // Many puzzles show only whole ones, so that a cancel leaves totals that can be compared.
      const results = [];
      for (const row of this.rows.filter(({ runs }) => runs === this.done)) {
        if (performance.now() - breathedAt > SLICE_MS) {
          onProgress();
          await breathe(signal);
          breathedAt = performance.now();
        }
        results.push({ row, ...(await this.#run(puzzle, row.options, signal)) });
        if (this.length === 1) this.#add(puzzle, results.splice(0));
      }
      this.#add(puzzle, results);
      if (results[0]?.outcome === "givens clash") this.refused++;
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @param {SolverOptions} options
   * @param {AbortSignal} signal
   */
  async #run(puzzle, options, signal) {
    try {
      const { steps, stats, calls, checks, finished, isSolved } = await measure(
        puzzle,
        options,
        signal,
        this.patienceMs,
      );
      const outcome = isSolved ? "solved" : finished ? "no solution" : "stopped";
      return { outcome, counts: { ...stats, placements: stats.locks, calls, checks, steps } };
    } catch (error) {
      if (Object(error).code !== "conflict") throw error;
      return { outcome: "givens clash", counts: noCounts() };
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @param {{ row: Comparison["rows"][0], outcome: string, counts: Counts }[]} results
   */
  #add(puzzle, results) {
    // A spreadsheet would take one long run of digits for a number, and round it.
    const rows = packPuzzle(puzzle)
      .puzzle.match(new RegExp(`.{${puzzle.size}}`, "g"))
      ?.join("/");
    for (const { row, outcome, counts } of results) {
      const { strategy, pick } = row.options;
      for (const name of COUNTS) row.totals[name] += counts[name];
      row.runs++;
      if (outcome === "stopped") row.stopped++;
      const numbers = COUNTS.map((name) => counts[name]);
      this.#lines.push(
        [this.done + 1, rows, boxOf(puzzle), strategy, pick, outcome, ...numbers].join(","),
      );
    }
  }

  /** A line for each puzzle and strategy. No field holds a comma, a quote or a user's own text. */
  get csv() {
    return this.#lines.map((line) => `${line}\r\n`).join("");
  }
}
