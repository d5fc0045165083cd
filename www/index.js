// Defines <sudoku-stepper>. It is safe to import on a server, and twice.
import { SudokuStepper } from "./element/element.js";

if (globalThis.customElements && !customElements.get("sudoku-stepper")) {
  customElements.define("sudoku-stepper", SudokuStepper);
}

export { SudokuStepper };
