// Long work on a track, in slices.
import { SLICE_MS } from "../scheduler.js";

/** @import { Sliced } from "../scheduler.js" */

/**
 * @param {import("../tracks/track.js").Track} track
 * @param {number} position
 * @returns {Sliced}
 */
export function* seek(track, position) {
  while (!track.seek(position, SLICE_MS)) yield;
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
