// The verdict and the generator: at once, or in slices that leave a page responsive.
import { toBudget, toInteger, toName, toOptions, toPuzzle } from "./arguments.js";
import { Handle, assertLoaded, glue } from "./wasm.js";

/**
 * @import { PuzzleInput } from "./arguments.js"
 *
 * @typedef {object} GenerateOptions
 * @property {number} [size] 9 by default.
 * @property {number} [seed] Random by default.
 * @property {string} [box]
 * @property {number} [givens] Stop taking givens away when this many are left.
 */

/**
 * How many solutions a puzzle has. The status is "undecided" if the budget runs out.
 * @param {PuzzleInput} puzzle
 * @param {{ box?: string, budgetMs?: number }} [options] Without `budgetMs` the budget is a fixed
 *   amount of work, which is always enough up to 9×9.
 */
export function solve(puzzle, options) {
  const { box, budgetMs } = toOptions(options, ["box", "budgetMs"]);
  if (budgetMs === undefined) return glue.solveOne(...toPuzzle(puzzle, box));
  const budget = toBudget(budgetMs);
  const prover = new Prover(puzzle, { box });
  prover.advance(budget);
  const { verdict } = prover;
  prover.free();
  return verdict;
}

/** `solve` in slices. */
export class Prover {
  #handle;

  /**
   * @param {PuzzleInput} puzzle
   * @param {{ box?: string }} [options]
   */
  constructor(puzzle, options) {
    this.#handle = new Handle(
      new glue.Prover(...toPuzzle(puzzle, toOptions(options, ["box"]).box)),
    );
  }

  /**
   * @param {number} [budgetMs]
   * @returns {boolean} True once the verdict is decided.
   */
  advance(budgetMs) {
    return this.#handle.target.advance(toBudget(budgetMs));
  }

  get verdict() {
    return this.#handle.target.verdict();
  }

  free() {
    this.#handle.free();
  }
}

/**
 * A puzzle with exactly one solution. The same options give the same puzzle.
 * @param {GenerateOptions} [options]
 */
export function generate(options) {
  const generator = new PuzzleGenerator(options);
  generator.advance();
  const { puzzle } = generator;
  generator.free();
  return puzzle;
}

/** `generate` in slices. */
export class PuzzleGenerator {
  #handle;

  /** @param {GenerateOptions} [options] */
  constructor(options) {
    assertLoaded();
    const known = ["size", "seed", "box", "givens"];
    const {
      size = 9,
      seed = Math.floor(Math.random() * 2 ** 32),
      box,
      givens,
    } = toOptions(options, known);
    const generator = new glue.Generator(
      toInteger("size", size, 16, 4),
      toName("box", box),
      toInteger("seed", seed, Number.MAX_SAFE_INTEGER),
      givens == null ? undefined : toInteger("givens", givens, size * size),
    );
    this.#handle = new Handle(generator);
  }

  /**
   * @param {number} [budgetMs]
   * @returns {boolean} True once the puzzle is finished.
   */
  advance(budgetMs) {
    return this.#handle.target.advance(toBudget(budgetMs));
  }

  get puzzle() {
    return this.#handle.target.puzzle();
  }

  free() {
    this.#handle.free();
  }
}
