// What can be done to the user's puzzles. Editing changes the open one; loading opens another beside it.
import { solve } from "../../engine.js";
import { PUZZLES } from "../../lessons/puzzles.js";
import { isSameBoard, packPuzzle, unpackPuzzle } from "../formats/puzzle.js";
import { leaveLink, move, place } from "../place.js";
import { DEFAULT_SETTINGS } from "../settings.js";
import { shelf } from "../shelf/index.js";

/**
 * @import { Puzzle } from "../../engine.js"
 * @import { PuzzleDocument } from "../formats/documents.js"
 * @import { Settings } from "../settings.js"
 */

const MOST_UNDOS = 500;

/** @type {PuzzleDocument} On show while the shelf has no puzzle. */
const SAMPLE = {
  id: "",
  kind: "puzzle",
  name: "The classic",
  updated: 0,
  board: { puzzle: PUZZLES.classic },
  undo: [],
  redo: [],
  text: "",
  settings: DEFAULT_SETTINGS,
  origin: "browsed",
};

/** The open one or, if there is none, the latest of the user's own. */
export function currentPuzzle() {
  const open = shelf.get("puzzle", place.puzzle);
  if (open) return open;
  const all = shelf.list("puzzle");
  return all.find(({ origin }) => origin !== "link") ?? all[0] ?? SAMPLE;
}

/** @param {PuzzleDocument} document */
export const boardOf = ({ board }) => unpackPuzzle(board);

/** @param {Puzzle} puzzle */
export const hasClash = (puzzle) => solve(puzzle, { budgetMs: 0 }).status === "conflict";

/** @param {string} id */
export function openPuzzle(id) {
  leaveLink();
  move({ puzzle: id });
}

/**
 * @param {PuzzleDocument} document
 * @param {Partial<PuzzleDocument>} change
 */
const save = (document, change) => shelf.put({ ...document, ...change, updated: Date.now() });

/** @param {Partial<PuzzleDocument>} change */
const changeOpen = (change) => openPuzzle(save(currentPuzzle(), change));

/** @param {Partial<Settings>} change */
export const changeSettings = (change) =>
  changeOpen({ settings: { ...currentPuzzle().settings, ...change } });

/** @param {string} text */
export const setText = (text) => changeOpen({ text });

/** @param {string} name */
export const renamePuzzle = (name) => changeOpen({ name, origin: undefined });

/**
 * @param {PuzzleDocument} document
 * @param {Puzzle} puzzle
 */
const replacing = ({ board, undo }, puzzle) => ({
  board: packPuzzle(puzzle),
  undo: [...undo, board].slice(-MOST_UNDOS),
  redo: [],
});

/**
 * Changes the board in a way that can be undone.
 * @param {Puzzle} puzzle
 * @param {boolean} [isWork] False for a change that leaves a browsed puzzle free to be replaced.
 */
export function edit(puzzle, isWork = true) {
  const current = currentPuzzle();
  if (isSameBoard(current.board, packPuzzle(puzzle))) return;
  place.undoneHops = [];
  changeOpen({ ...replacing(current, puzzle), origin: isWork ? undefined : current.origin });
}

/**
 * Opens a puzzle from elsewhere, as a document of its own. One that the user has only looked at
 * gives up its place, so that browsing doesn't fill the shelf.
 * @param {Puzzle} puzzle
 * @param {object} source
 * @param {string} source.name
 * @param {PuzzleDocument["origin"]} [source.origin]
 * @param {string} [source.text] That it was read from.
 * @param {Settings} [source.settings]
 */
export function bring(puzzle, { name, origin, text = "", settings }) {
  const current = currentPuzzle();
  const board = packPuzzle(puzzle);
  const twin = [current, ...shelf.list("puzzle")].find(
    (one) =>
      one.id &&
      isSameBoard(one.board, board) &&
      (!text || one.text === text) &&
      (!settings || JSON.stringify(one.settings) === JSON.stringify(settings)),
  );
  const isUntouched =
    current.origin === "browsed" || (origin === "generated" && current.origin === origin);
  const givesPlace = isUntouched && origin !== "link" && ["", text].includes(current.text);
  let id = twin?.id;
  if (twin?.origin && !origin) {
    // What the user has typed or pasted is theirs, though they had browsed to it before.
    save(twin, { name, origin });
  } else if (!id && givesPlace) {
    // The pages of one file are one step to undo.
    const isPaging = current.name === name && origin === "browsed" && current.id;
    const isSame = isSameBoard(current.board, board);
    id = save(current, {
      ...(isPaging || isSame ? { board } : replacing(current, puzzle)),
      name,
      origin,
      text,
    });
  } else if (!id) {
    id = save(SAMPLE, {
      board,
      name,
      origin,
      text,
      settings: settings ?? current.settings,
    });
    if (text && text === current.text) shelf.put({ ...current, text: "" });
  }
  if (current.id && id !== current.id) {
    place.hops.push({ from: current.id, to: id ?? "", edits: twin?.undo.length ?? 0 });
    place.undoneHops = [];
  }
  if (origin !== "link") leaveLink();
  move({ puzzle: id });
}

/** The load that brought the open puzzle, if nothing has been done to it since. */
function hopToUndo() {
  const [{ id, undo }, hop] = [currentPuzzle(), place.hops.at(-1)];
  return hop?.to === id && undo.length <= hop.edits && shelf.get("puzzle", hop.from)
    ? hop
    : undefined;
}

function hopToRedo() {
  const hop = place.undoneHops.at(-1);
  return hop?.from === currentPuzzle().id && shelf.get("puzzle", hop.to) ? hop : undefined;
}

export const canUndo = () => Boolean(hopToUndo() ?? currentPuzzle().undo.length);
export const canRedo = () => Boolean(hopToRedo() ?? currentPuzzle().redo.length);

export function undo() {
  const hop = hopToUndo();
  const { board, undo, redo } = currentPuzzle();
  if (hop) {
    place.undoneHops.push(...place.hops.splice(-1));
    openPuzzle(hop.from);
  } else if (undo.length) {
    changeOpen({ board: undo.at(-1), undo: undo.slice(0, -1), redo: [...redo, board] });
  }
}

export function redo() {
  const hop = hopToRedo();
  const { board, undo, redo } = currentPuzzle();
  if (redo.length && !hop) {
    changeOpen({ board: redo.at(-1), undo: [...undo, board], redo: redo.slice(0, -1) });
  } else if (hop) {
    place.hops.push(...place.undoneHops.splice(-1));
    openPuzzle(hop.to);
  }
}
