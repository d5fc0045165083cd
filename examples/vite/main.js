import "sudoku-stepper";
import { generate, init, write } from "sudoku-stepper/engine";

await init();
document.querySelector("sudoku-stepper").puzzle = write(generate({ size: 9, seed: 7 }));
