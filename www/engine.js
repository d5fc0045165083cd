// The solver with no DOM, for Node and browsers.
export { init } from "./engine/wasm.js";
export { eventOrderVersion } from "./engine/run.js";
export { Solver } from "./engine/solver.js";
export { boxOf, mirror, parse, read, rotate, write } from "./engine/puzzles.js";
export { Prover, PuzzleGenerator, generate, solve } from "./engine/proofs.js";

/**
 * @typedef {import("../build/engine/glue.js").StepEvent} StepEvent
 * @typedef {import("../build/engine/glue.js").Puzzle} Puzzle
 * @typedef {import("../build/engine/glue.js").Cell} Cell
 * @typedef {import("../build/engine/glue.js").Call} Call
 * @typedef {import("../build/engine/glue.js").Conflict} Conflict
 * @typedef {import("../build/engine/glue.js").Stats} Stats
 * @typedef {import("../build/engine/glue.js").Verdict} Verdict
 * @typedef {import("../build/engine/glue.js").Reading} Reading
 * @typedef {import("../build/engine/glue.js").ParseError} ParseError
 * @typedef {import("./engine/run.js").SolverOptions} SolverOptions
 * @typedef {import("./engine/run.js").Query} Query
 * @typedef {import("./errors.js").SudokuError} SudokuError
 */
