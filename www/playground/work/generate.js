// Makes a puzzle on which plain backtracking works as hard as was asked.
import { PuzzleGenerator } from "../../engine.js";
import { countGivens } from "../formats/puzzle.js";
import { measure } from "./measure.js";
import { breathe, inSlices } from "../../scheduler.js";

/**
 * @import { Puzzle } from "../../engine.js"
 * @typedef {"none" | "little" | "lot"} Effort
 */

/** @type {Record<number, number>} The backtracks that are a lot for each size. */
const A_LOT = { 4: 8, 6: 200, 8: 2000, 9: 10_000, 12: 50_000, 16: 100_000 };

/** A puzzle that takes longer than this to measure is passed over. */
const PATIENCE_MS = 500;

/**
 * The fewest and the most backtracks that count as this effort.
 * @param {number} size
 * @param {Effort} effort
 */
export function band(size, effort) {
  return { none: [0, 0], little: [1, size === 4 ? 3 : 5 * size], lot: [A_LOT[size], Infinity] }[
    effort
  ];
}

/**
 * @param {{ size: number, effort: Effort, seed: number }} request
 * @param {AbortSignal} signal
 * @param {(tried: number) => void} onProgress
 */
export async function generateByEffort({ size, effort, seed }, signal, onProgress) {
  const [fewest, most] = band(size, effort);
  const holesAtOnce = Math.ceil(size ** 2 / 48);
  for (let tried = 0; ; seed++) {
    let best = null;
    // One seed digs its cells in one order, so each puzzle here is the last with a few more holes.
    for (let givens = Math.floor(size ** 2 * 0.75); givens > 0; givens -= holesAtOnce) {
      await breathe(signal);
      onProgress(++tried);
      const puzzle = await dig({ size, seed, givens }, signal);
      const cost = await measure(puzzle, {}, signal, PATIENCE_MS);
      if (!cost.finished || cost.stats.backtracks > most) break;
      if (cost.stats.backtracks >= fewest) best = { puzzle, cost };
      if ((best && effort === "lot") || countGivens(puzzle) > givens) break;
    }
    if (best) return best;
  }
}

/**
 * @param {{ size: number, seed: number, givens: number }} options
 * @param {AbortSignal} signal
 * @returns {Promise<Puzzle>}
 */
async function dig(options, signal) {
  const generator = new PuzzleGenerator(options);
  try {
    await inSlices((budgetMs) => generator.advance(budgetMs), signal);
    return generator.puzzle;
  } finally {
    generator.free();
  }
}
