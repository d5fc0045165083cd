// A right solver in each language, for an empty editor.
import { EXAMPLES } from "../../../build/examples.js";
import { PUZZLES, presetOf } from "../../lessons/puzzles.js";
import { program } from "../../listings/index.js";

/** @param {string} language */
export function exampleIn(language) {
  const { cells, size } = presetOf(PUZZLES.classic);
  return EXAMPLES[language] ?? program({ language, strategy: "backtracking", size }, cells);
}
