// Adds `mode="code"` to <sudoku-stepper>, and defines the tag if no script has yet.
import { define } from "./element/define.js";
import { CODE } from "./entries/code.js";
import { defineCue } from "./element/cue.js";

define(CODE);
defineCue();

export { SudokuStepper } from "./element/element.js";
