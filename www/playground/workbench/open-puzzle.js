// Which puzzle this tab has open, and how a change to it is stored.
//
// A puzzle that is untouched, such as a preset or a blank board, is nobody's work yet, and two tabs
// may each be about to make something else of it. So a tab keeps its own copy of each untouched
// puzzle that it shows. If another tab changes the one on the shelf, the copy goes on under a new id.
import { PUZZLES } from "../../lessons/puzzles.js";
import { webStorage } from "../../storage/store.js";
import { place } from "../place.js";
import { DEFAULT_SETTINGS } from "../settings.js";
import { shelf } from "../shelf/index.js";
import { Shelf, newId } from "../shelf/shelf.js";

/** @import { PuzzleDocument } from "../formats/documents.js" */

const copies = new Shelf(webStorage("sessionStorage"));

/** @type {PuzzleDocument} On show while the shelf has no puzzle. */
export const SAMPLE = {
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

/** @type {PuzzleDocument | undefined} This tab's copy of the sample. A reload drops it, and opens the user's latest puzzle if there is one by then. */
let sample;

/** @type {(one: PuzzleDocument, other: PuzzleDocument) => boolean} */
const isSamePuzzle = (one, other) =>
  JSON.stringify([one.board, one.text, one.origin]) ===
  JSON.stringify([other.board, other.text, other.origin]);

/** @param {string} id */
export function findPuzzle(id) {
  const copy = copies.get("puzzle", id) ?? (id === sample?.id ? sample : undefined);
  const shelved = shelf.getOpen("puzzle", id);
  return copy && !(shelved && isSamePuzzle(copy, shelved)) ? copy : shelved;
}

/** The open one or, if there is none, the latest of the user's own. Its settings are this tab's. */
export function currentPuzzle() {
  const latest = () => {
    const all = shelf.list("puzzle");
    return all.find(({ origin }) => origin !== "link") ?? all[0] ?? SAMPLE;
  };
  const open = findPuzzle(place.puzzle) ?? latest();
  return place.run?.id === open.id ? { ...open, settings: place.run.settings } : open;
}

/**
 * From here on, what another tab does changes neither which puzzle is open nor how it is run.
 * @returns {PuzzleDocument} The open one.
 */
export function holdPuzzle() {
  let open = currentPuzzle();
  const shelved = shelf.get("puzzle", open.id);
  if (!open.id) open = sample = { ...open, id: newId() };
  if (shelved && !isSamePuzzle(open, shelved)) {
    dropCopy(open.id);
    open = { ...open, id: newId() };
  }
  if (open.origin && open.id !== sample?.id && !copies.get("puzzle", open.id)) copies.put(open);
  Object.assign(place, { puzzle: open.id, run: { id: open.id, settings: open.settings } });
  return open;
}

/**
 * @param {PuzzleDocument} document
 * @param {Partial<PuzzleDocument>} [change]
 * @returns {string} Its id, which is new if it had none.
 */
export function savePuzzle(document, change) {
  // Another tab may have chosen settings since this one did.
  const { settings } = shelf.get("puzzle", document.id) ?? document;
  const saved = { ...document, settings, updated: Date.now(), ...change };
  const id = shelf.put(saved);
  dropCopy(id);
  if (saved.origin) copies.put({ ...saved, id });
  return id;
}

/**
 * Takes an untouched puzzle off the shelf. This tab keeps its copy, for Undo.
 * @param {PuzzleDocument} document
 */
export function unshelve(document) {
  copies.put(document);
  const shelved = shelf.get("puzzle", document.id);
  if (shelved && isSamePuzzle(document, shelved)) shelf.remove(document.id);
}

/**
 * Leaves the shelf's version of a puzzle as the only one.
 * @param {string} id
 */
export function dropCopy(id) {
  copies.remove(id);
  if (id === sample?.id) sample = undefined;
}
