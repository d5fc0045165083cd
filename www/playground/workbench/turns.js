// Rotating and mirroring, which leave a puzzle the same to a person and not to a search.
import { mirror, rotate } from "../../engine.js";
import { isSameBoard, packPuzzle } from "../formats/puzzle.js";
import { edit } from "./puzzles.js";

/** @import { Puzzle } from "../../engine.js" */

const TURNS = { Rotating: rotate, Mirroring: mirror };

/** @type {{ verb: string, from: Puzzle, to: Puzzle } | undefined} */
let last;

/**
 * @param {Puzzle} from
 * @param {keyof typeof TURNS} verb
 */
export function turn(from, verb) {
  last = { verb, from, to: TURNS[verb](from) };
  edit(last.to);
}

/**
 * The turn that gave this board, if the last one did.
 * @param {Puzzle} puzzle
 */
export const turnTo = (puzzle) =>
  last && isSameBoard(packPuzzle(last.to), packPuzzle(puzzle)) ? last : undefined;
