// Defines <sudoku-stepper>, with everything. It is safe to import on a server, and twice.
import { define } from "./element/define.js";
import { ALL } from "./entries/all.js";
import { defineCue } from "./element/cue.js";

define(ALL);
defineCue();

export { SudokuStepper } from "./element/element.js";
