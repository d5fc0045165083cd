// Scanning many long runs, and skimming `mrv` and `propagation`.
import { solvePlainly } from "./baselines.js";
import { searchPlainly } from "./plain-mrv.js";
import { median, sorted, timed } from "./time-travel.js";

/** @typedef {typeof import("../www/engine.js")} Engine */

const RUN_COUNT = 20;
/** Long enough to time, and short enough for the plain solver to finish in seconds. */
const [FEWEST_EVENTS, MOST_EVENTS] = [5e7, 1e9];
const SCANS = 3;
/** Where a run that looks for every solution is left. */
const SKIMMED_EVENTS = 1e6;

/**
 * The first 9×9s on which `backtracking` has a long run, with an even share from each list that has them.
 * @param {Engine} engine
 * @param {string[][]} lists
 */
export function longRunsIn({ Solver }, lists) {
  /** @type {string[]} */
  const found = [];
  for (const [at, list] of lists.entries()) {
    const wanted = found.length + (RUN_COUNT - found.length) / (lists.length - at);
    for (const puzzle of list.filter(({ length }) => length === 81)) {
      if (found.length >= wanted) break;
      const run = new Solver(puzzle);
      run.seek(MOST_EVENTS);
      if (run.length && run.length >= FEWEST_EVENTS) found.push(puzzle);
      run.free();
    }
  }
  return found;
}

/**
 * @param {Engine} engine
 * @param {string[]} puzzles
 */
export function measureScans({ Solver }, puzzles) {
  const runs = puzzles.map((puzzle) => {
    let locks = 0;
    const scans = Array.from({ length: SCANS }, () => {
      const run = new Solver(puzzle);
      const time = timed(() => {
        while (!run.scan(8));
      });
      run.seek(Infinity);
      locks = run.stats.locks;
      run.free();
      return time;
    });
    const scanMs = median(scans);
    return { ratio: timed(() => solvePlainly(puzzle)) / scanMs, perLock: (1e6 * scanMs) / locks };
  });
  const ratios = sorted(runs.map(({ ratio }) => ratio));
  return {
    runs: runs.length,
    "times faster than plain, median": median(ratios),
    "times faster than plain, worst": ratios[0],
    "times faster than plain, best": ratios[ratios.length - 1],
    "ns a lock, median": median(runs.map(({ perLock }) => perLock)),
  };
}

/**
 * @param {Engine} engine
 * @param {string[]} puzzles
 * @param {"mrv" | "propagation"} strategy
 */
export function measureSkims({ Solver }, puzzles, strategy) {
  const runs = puzzles.map((puzzle) => {
    // Without its first two givens, a puzzle has a long run for any strategy.
    const loosened = puzzle.replace(/[1-9]/, ".").replace(/[1-9]/, ".");
    const rounds = Array.from({ length: SCANS }, () => {
      const run = new Solver(loosened, { strategy, find: "all" });
      const skimMs = timed(() => run.seek(SKIMMED_EVENTS));
      const { position, stats, heat } = run;
      run.free();
      let plainHeat = [0];
      const plainMs = timed(() => (plainHeat = searchPlainly(loosened, strategy, stats.locks)));
      if (plainHeat.join() !== heat.join()) throw new Error("The searches disagree.");
      return { rate: position / skimMs / 1000, ratio: plainMs / skimMs };
    });
    return {
      rate: median(rounds.map(({ rate }) => rate)),
      ratio: median(rounds.map(({ ratio }) => ratio)),
    };
  });
  const ratios = sorted(runs.map(({ ratio }) => ratio));
  return {
    "million events a second, median": median(runs.map(({ rate }) => rate)),
    "times faster than plain, median": median(ratios),
    "times faster than plain, worst": ratios[0],
  };
}
