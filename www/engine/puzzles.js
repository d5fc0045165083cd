// Reading, writing and turning puzzles.
import { toInteger, toName, toOptions, toPuzzle, toText } from "./arguments.js";
import { assertLoaded, glue } from "./wasm.js";

/** @import { PuzzleInput, Text } from "./arguments.js" */

/**
 * Every puzzle in the text. Throws at the first thing that can't be read.
 * @param {Text} text
 */
export function parse(text) {
  return glue.parseAll(toText(text));
}

/**
 * Reads what can be read, lists the rest as problems, and says how else the text could be read.
 * @param {Text} text
 * @param {{ size?: number, alphabet?: string, box?: string, order?: string }} [options]
 *   Settles an ambiguity.
 */
export function read(text, options) {
  const { size, alphabet, box, order } = toOptions(options, ["size", "alphabet", "box", "order"]);
  const checkedSize = size == null ? undefined : toInteger("size", size, 16, 4);
  return glue.readAll(
    toText(text),
    checkedSize,
    toName("alphabet", alphabet),
    toName("box", box),
    toName("order", order),
  );
}

/**
 * @param {PuzzleInput} puzzle
 * @param {"line" | "grid" | "json" | "python" | "csv"} [format]
 */
export function write(puzzle, format) {
  return glue.writeOne(...toPuzzle(puzzle), toName("format", format) ?? "line");
}

/**
 * The puzzle turned a quarter clockwise.
 * @param {PuzzleInput} puzzle
 */
export function rotate(puzzle) {
  return glue.rotateOne(...toPuzzle(puzzle));
}

/**
 * The puzzle with left and right swapped.
 * @param {PuzzleInput} puzzle
 */
export function mirror(puzzle) {
  return glue.mirrorOne(...toPuzzle(puzzle));
}

/**
 * Rows by columns of a box, as in "2x3": the puzzle's own, or the usual one for its size.
 * @param {{ size: number, box?: string }} puzzle
 */
export function boxOf(puzzle) {
  assertLoaded();
  return glue.boxOf(toInteger("size", puzzle?.size, 16, 4), toName("box", puzzle.box));
}

/**
 * The one puzzle in a text. Throws if it holds several.
 * @param {string} text
 */
export function parseOne(text) {
  return glue.parseOne(toText(text));
}
