// Defines <sudoku-stepper>, with only the plain figure. It is safe to import on a server, and twice.
import { define } from "./element/define.js";
import { CORE } from "./entries/core.js";

define(CORE);

export { SudokuStepper } from "./element/element.js";
