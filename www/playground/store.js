// What the user has made or chosen. Views read it, and change it only through this file.
import { puzzleKey } from "./formats/puzzle.js";
import { DEFAULT_SETTINGS } from "./settings.js";

const MOST_UNDOS = 500;

/**
 * @import { Puzzle } from "../engine.js"
 *
 * @typedef {object} State
 * @property {Puzzle} puzzle Its givens may clash.
 * @property {Puzzle[]} undo Earlier puzzles, the latest last.
 * @property {Puzzle[]} redo
 * @property {{ verb: string, from: Puzzle } | null} turn If the last change rotated or mirrored it.
 * @property {string} text What is in the paste box.
 * @property {import("./settings.js").Settings} settings
 * @property {string} language Of every listing. Empty until the user picks one.
 * @property {import("../embed/query.js").Caption[]} captions
 */

/** @type {Readonly<State>} */
export const state = {
  puzzle: { size: 9, cells: new Uint8Array(81) },
  undo: [],
  redo: [],
  turn: null,
  text: "",
  settings: DEFAULT_SETTINGS,
  language: "",
  captions: [],
};

/** @type {((change: Partial<State>) => void)[]} */
const watchers = [];

/** @param {(change: Partial<State>) => void} watcher Called after each change. */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {Partial<State>} change */
export function update(change) {
  Object.assign(state, change);
  for (const watcher of watchers) watcher(change);
}

/**
 * Replaces the puzzle in a way that can be undone.
 * @param {Puzzle} puzzle
 * @param {string} [verb] How it was turned, if it was.
 */
export function setPuzzle(puzzle, verb) {
  const from = state.puzzle;
  if (puzzleKey(puzzle) === puzzleKey(from)) return;
  const undo = [...state.undo, from].slice(-MOST_UNDOS);
  update({ puzzle, undo, redo: [], turn: verb ? { verb, from } : null });
}

export function undo() {
  const puzzle = state.undo.at(-1);
  if (!puzzle) return;
  update({
    puzzle,
    undo: state.undo.slice(0, -1),
    redo: [...state.redo, state.puzzle],
    turn: null,
  });
}

export function redo() {
  const puzzle = state.redo.at(-1);
  if (!puzzle) return;
  update({
    puzzle,
    undo: [...state.undo, state.puzzle],
    redo: state.redo.slice(0, -1),
    turn: null,
  });
}
