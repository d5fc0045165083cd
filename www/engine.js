// The solver with no DOM, for Node and browsers.
export { init } from "./engine/wasm.js";
export { Solver, eventOrderVersion } from "./engine/solver.js";
export { boxOf, mirror, parse, read, rotate, write } from "./engine/puzzles.js";
export { Prover, PuzzleGenerator, generate, solve } from "./engine/proofs.js";

/**
 * @typedef {import("../build/glue.js").StepEvent} StepEvent
 * @typedef {import("../build/glue.js").Puzzle} Puzzle
 * @typedef {import("../build/glue.js").Cell} Cell
 * @typedef {import("../build/glue.js").Call} Call
 * @typedef {import("../build/glue.js").Conflict} Conflict
 * @typedef {import("../build/glue.js").Stats} Stats
 * @typedef {import("../build/glue.js").Verdict} Verdict
 * @typedef {import("../build/glue.js").Reading} Reading
 * @typedef {import("./engine/solver.js").SolverOptions} SolverOptions
 * @typedef {import("./engine/solver.js").Query} Query
 * @typedef {import("./errors.js").SudokuError} SudokuError
 */
