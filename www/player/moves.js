// A run's long operations as sliced work, and a debugger's moves made from them.
import { SLICE_MS } from "./scheduler.js";

/**
 * @import { Query, Solver } from "../engine.js"
 * @import { Race } from "./race.js"
 * @import { Sliced } from "./scheduler.js"
 */

const budgetMs = SLICE_MS;

/**
 * @param {Solver | Race} track
 * @param {number} position
 * @returns {Sliced}
 */
export function* seek(track, position) {
  while (!track.seek(position, { budgetMs })) yield;
}

/**
 * The position of the first matching event on the way from `from` to `to`, or null.
 * @param {Solver} run
 * @param {Query | Query[]} queries
 * @param {number} from
 * @param {number} to
 * @param {(position: number) => void} [onProgress]
 * @returns {Sliced<number | null>}
 */
export function* locate(run, queries, from, to, onProgress) {
  for (;;) {
    const sighting = run.locate(queries, { from, to, budgetMs });
    if (sighting.status !== "pending")
      return sighting.status === "found" ? sighting.position : null;
    onProgress?.(sighting.position);
    yield;
  }
}

/**
 * Runs work for so many slices at the most. The result is undefined if they were not enough.
 * @template T
 * @param {number} slices
 * @param {Sliced<T>} work
 * @returns {Sliced<T | undefined>}
 */
export function* atMost(slices, work) {
  for (let slice = 0; slice < slices; slice++) {
    const { done, value } = work.next();
    if (done) return value;
    yield;
  }
}

/** The work that a widget does unasked before it gives up: about eight seconds. */
export const PATIENCE = 2000;

/**
 * Where each of a debugger's moves lands, or null if there is nowhere to go.
 * @satisfies {Record<string, (run: Solver, first: number, last: number) => Sliced<number | null>>}
 */
export const DEBUG_MOVES = {
  *over(run, _first, last) {
    const { event, position } = run;
    if (!event) return 1;
    // A try and its lock are one guess.
    const lock =
      event.kind === "try" && (yield* locate(run, { kind: "lock" }, position, position + 1));
    return (yield* locate(run, { maxDepth: event.depth }, lock || position, last)) ?? last;
  },
  *out(run, _first, last) {
    const depth = run.event?.depth;
    return depth
      ? ((yield* locate(run, { maxDepth: depth - 1 }, run.position, last)) ?? last)
      : last;
  },
  previousBacktrack: (run, first) => locate(run, { kind: "backtrack" }, run.position, first),
  nextBacktrack: (run, _first, last) => locate(run, { kind: "backtrack" }, run.position, last),
  nextDeadEnd: (run, _first, last) => locate(run, { kind: "deadend" }, run.position, last),
};
