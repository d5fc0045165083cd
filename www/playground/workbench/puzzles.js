// What can be done to the user's puzzles. Editing changes the open one; loading opens another beside it.
import { solve } from "../../engine.js";
import { isSameBoard, packPuzzle, unpackPuzzle } from "../formats/puzzle.js";
import { leaveLink, move, place } from "../place.js";
import { shelf } from "../shelf/index.js";
import {
  SAMPLE,
  currentPuzzle,
  dropCopy,
  findPuzzle,
  holdPuzzle,
  savePuzzle,
  unshelve,
} from "./open-puzzle.js";

/**
 * @import { Puzzle } from "../../engine.js"
 * @import { PuzzleDocument } from "../formats/documents.js"
 * @import { Settings } from "../settings.js"
 */

const MOST_UNDOS = 500;

/** @param {PuzzleDocument} document */
export const boardOf = ({ board }) => unpackPuzzle(board);

/** @param {Puzzle} puzzle */
export const hasClash = (puzzle) => solve(puzzle, { budgetMs: 0 }).status === "conflict";

/** @param {string} id */
function show(id) {
  leaveLink();
  move({ puzzle: id });
}

/** @param {string} id Of one on the shelf. */
export function openPuzzle(id) {
  dropCopy(id);
  show(id);
}

/**
 * @param {string} id
 * @returns {() => void} Puts it back.
 */
export function removePuzzle(id) {
  dropCopy(id);
  return shelf.remove(id);
}

/** @param {Partial<PuzzleDocument>} change */
function changeOpen(change) {
  const open = holdPuzzle();
  const id = savePuzzle(open, change);
  place.run = { id, settings: change.settings ?? open.settings };
  show(id);
}

/** @param {Partial<Settings>} change */
export const changeSettings = (change) =>
  changeOpen({ settings: { ...currentPuzzle().settings, ...change } });

/** @param {string} text */
export const setText = (text) => changeOpen({ text });

/** @param {string} name */
export const renamePuzzle = (name) => changeOpen({ name, origin: undefined });

/**
 * Changes the board in a way that can be undone.
 * @param {Puzzle} puzzle
 * @param {boolean} [isWork] False for a change that leaves a browsed puzzle free to be replaced.
 */
export function edit(puzzle, isWork = true) {
  const { board, undo, origin } = currentPuzzle();
  if (isSameBoard(board, packPuzzle(puzzle))) return;
  place.undoneLoads = [];
  changeOpen({
    board: packPuzzle(puzzle),
    undo: [...undo, board].slice(-MOST_UNDOS),
    redo: [],
    origin: isWork ? undefined : origin,
  });
}

/**
 * Whether a puzzle leaves the shelf as another is opened, so that browsing doesn't fill the shelf.
 * @param {PuzzleDocument} current
 * @param {Pick<PuzzleDocument, "origin" | "text">} next
 */
function givesPlace(current, { origin, text }) {
  const isBrowsed =
    current.origin === "browsed" || (origin === "generated" && current.origin === origin);
  return isBrowsed && origin !== "link" && ["", text].includes(current.text);
}

/**
 * Opens a puzzle from elsewhere, as a document of its own.
 * @param {Puzzle} puzzle
 * @param {object} source
 * @param {string} source.name
 * @param {PuzzleDocument["origin"]} [source.origin]
 * @param {string} [source.text] That it was read from.
 * @param {Settings} [source.settings]
 */
export function bring(puzzle, { name, origin, text = "", settings }) {
  const current = holdPuzzle();
  const board = packPuzzle(puzzle);
  const twin = [current, ...shelf.list("puzzle")].find(
    (one) =>
      isSameBoard(one.board, board) &&
      (!text || one.text === text) &&
      (!settings || JSON.stringify(one.settings) === JSON.stringify(settings)),
  );
  // The text goes with the puzzle that was read from it.
  if (twin?.id !== current.id && text && text === current.text)
    savePuzzle(current, { text: "", updated: current.updated });

  const fresh = { ...SAMPLE, board, name, origin, text, settings: settings ?? current.settings };
  // What the user has typed or pasted is theirs, though they had browsed to it before.
  const claim = twin?.origin && !origin ? { name, origin } : undefined;
  const isShelved = twin && shelf.get("puzzle", twin.id);
  if (twin && twin !== current) dropCopy(twin.id);
  const id = isShelved && !claim ? twin.id : savePuzzle(twin ?? fresh, claim);
  if (id !== current.id) leave(current, /** @type {PuzzleDocument} */ (findPuzzle(id)));
  if (twin !== current) place.run = null;
  if (origin !== "link") leaveLink();
  move({ puzzle: id });
}

/**
 * Notes a load, for Undo.
 * @param {PuzzleDocument} current
 * @param {PuzzleDocument} next
 */
function leave(current, next) {
  const isGone = givesPlace(current, next);
  if (isGone) unshelve(findPuzzle(current.id) ?? current);
  // The pages of one file are one step to undo.
  const isPaging = isGone && current.name === next.name && next.origin === "browsed";
  const earlier = isPaging && place.loads.at(-1)?.to === current.id ? place.loads.pop() : undefined;
  if (earlier) dropCopy(current.id);
  place.loads.push({ from: earlier?.from ?? current.id, to: next.id, edits: next.undo.length });
  place.undoneLoads = [];
}

/** The load that brought the open puzzle, if nothing has been done to it since. */
function loadToUndo() {
  const [{ id, undo }, load] = [currentPuzzle(), place.loads.at(-1)];
  return load?.to === id && undo.length <= load.edits && findPuzzle(load.from) ? load : undefined;
}

function loadToRedo() {
  const load = place.undoneLoads.at(-1);
  return load?.from === currentPuzzle().id && findPuzzle(load.to) ? load : undefined;
}

/** @param {string} id Of a puzzle that may have given up its place on the shelf. */
function returnTo(id) {
  const [current, next] = [holdPuzzle(), /** @type {PuzzleDocument} */ (findPuzzle(id))];
  if (givesPlace(current, next)) unshelve(current);
  if (!shelf.get("puzzle", id)) savePuzzle(next);
  show(id);
}

export const canUndo = () => Boolean(loadToUndo() ?? currentPuzzle().undo.length);
export const canRedo = () => Boolean(loadToRedo() ?? currentPuzzle().redo.length);

/** @returns {boolean} False if the last action was no load. */
export function undoLoad() {
  const load = loadToUndo();
  if (!load) return false;
  place.undoneLoads.push(...place.loads.splice(-1));
  returnTo(load.from);
  return true;
}

export function undo() {
  const { board, undo, redo } = currentPuzzle();
  if (!undoLoad() && undo.length)
    changeOpen({ board: undo.at(-1), undo: undo.slice(0, -1), redo: [...redo, board] });
}

export function redo() {
  const load = loadToRedo();
  const { board, undo, redo } = currentPuzzle();
  if (redo.length && !load) {
    changeOpen({ board: redo.at(-1), undo: [...undo, board], redo: redo.slice(0, -1) });
  } else if (load) {
    place.loads.push(...place.undoneLoads.splice(-1));
    returnTo(load.to);
  }
}
