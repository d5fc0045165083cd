// Keeps a figure's captions in the order of their steps, and each on its own step.
import { findCaptions } from "../../headless.js";
import { readStep } from "../../options/text.js";

/** @import { Caption, Figure } from "../../embed/query.js" */

/** The page waits for this search, so it is short. An event that lies further off stays where it was written. */
const MOST_SLICES = 25;

/**
 * The step of each caption, where that is known.
 * @param {Figure} figure
 * @returns {(number | undefined)[]}
 */
export function stepsOf(figure) {
  const plain = figure.captions.map(({ at }) => (at.trim() === "end" ? Infinity : readStep(at)));
  /** @type {Map<number | undefined, number | undefined>} */
  let found = new Map();
  try {
    if (plain.some(Number.isNaN)) found = findCaptions(figure, MOST_SLICES);
  } catch {
    // The preview says what is wrong with the figure.
  }
  return plain.map((step, index) => (Number.isNaN(step) ? found.get(index) : step));
}

/**
 * Sorts captions by step. An event is sought from the caption before it, so one that would now
 * be found elsewhere is given its step's number instead.
 * @param {Figure["attributes"]} attributes
 * @param {Caption[]} captions
 * @param {(number | undefined)[]} steps Where each is meant to be.
 */
export function inOrder(attributes, captions, steps) {
  const ranks = steps.map(
    (_, index) => steps.slice(0, index + 1).findLast((step) => step !== undefined) ?? 0,
  );
  const order = [...captions.keys()].sort((one, other) => ranks[one] - ranks[other] || one - other);
  const sorted = order.map((index) => captions[index]);
  for (;;) {
    const now = stepsOf({ attributes, captions: sorted });
    const moved = order.findIndex(
      (index, at) => steps[index] !== undefined && now[at] !== steps[index],
    );
    if (moved < 0) return sorted;
    sorted[moved] = { ...sorted[moved], at: String(steps[order[moved]]) };
  }
}
