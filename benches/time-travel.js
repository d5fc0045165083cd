// Scanning and seeking, beside the baselines. It runs in Node and in a page.
import { generateEvents, solvePlainly } from "./baselines.js";

/** @param {() => unknown} work */
export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @param {number[]} times */
export const sorted = (times) => times.sort((one, other) => one - other);

/** @param {number[]} values */
export const median = (values) => sorted(values)[values.length >> 1];

const SCANS = 5;
const SEEKS = 2000;
/** The generator would take the best part of an hour over the long run. */
const GENERATOR_EVENTS = 1e6;

/**
 * @param {typeof import("../www/engine.js")} engine
 * @param {string} puzzle
 */
export function measureTimeTravel({ Solver }, puzzle) {
  let run = new Solver(puzzle);
  const scans = Array.from({ length: SCANS }, () => {
    run.free();
    run = new Solver(puzzle);
    return timed(() => {
      while (!run.scan(8));
    });
  });
  const scanMs = median(scans);
  const length = run.length ?? NaN;
  // The golden ratio spreads the positions evenly, with no two in a row near each other.
  const seeks = sorted(
    Array.from({ length: SEEKS }, (_, at) => timed(() => run.seek(((at * 0.618034) % 1) * length))),
  );
  const seekMs = seeks[0.99 * SEEKS];

  let solution = "";
  const plainMs = timed(() => (solution = solvePlainly(puzzle)));
  run.seek(Infinity);
  if (solution !== run.board.join("")) throw new Error("The solvers disagree.");
  const events = generateEvents(puzzle);
  const generatorMs = timed(() => {
    for (let count = 0; count < GENERATOR_EVENTS; count++) events.next();
  });

  const figures = {
    events: length,
    "scan, ms": scanMs,
    "plain recursion, ms": plainMs,
    "times faster than plain": plainMs / scanMs,
    "times faster than a generator": (generatorMs * length) / GENERATOR_EVENTS / scanMs,
    "seek median, ms": seeks[SEEKS / 2],
    "seek p99, ms": seekMs,
    "scan ÷ seek p99": scanMs / seekMs,
    "checkpoints, MB": run.footprint / 1e6,
  };
  run.free();
  return figures;
}
