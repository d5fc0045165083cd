// The text or file that was loaded, and which of its puzzles is on the board.
import { changed } from "../changes.js";
import { offerUndo } from "../notices.jsx";
import { showTab } from "../place.js";
import { entryOf } from "../work/catalogue.js";
import { Job } from "../work/job.js";
import { LARGE, readSource } from "../work/reader.js";
import { currentPuzzle, holdPuzzle } from "./open-puzzle.js";
import { bring, setText } from "./puzzles.js";

/**
 * @import { Catalogue, ReadOptions } from "../work/catalogue.js"
 *
 * @typedef {object} Loaded
 * @property {string | File} source
 * @property {string} name As a sentence calls it.
 * @property {ReadOptions} options
 * @property {Catalogue} catalogue
 * @property {number} chosen
 * @property {string[]} puzzles The ids of the documents that it has given.
 */

/** A list may take megabytes, so only the last few are kept for Undo to return to. */
const MOST_KEPT = 5;
/** @type {Loaded[]} The latest first. */
let recent = [];

/** @param {string} id Of a puzzle. */
export const loadedFor = (id) => recent.find(({ puzzles }) => puzzles.includes(id));

export const loading = {
  job: new Job(changed),
  /** What is being read, or was. */
  name: "",
  /** The id of the puzzle that was open then. */
  puzzle: "",
  /** @type {import("../notices.jsx").Undo | undefined} Of the last paste, if that could not be read. */
  undoPaste: undefined,
};

/**
 * @param {string | File} source
 * @param {ReadOptions} [options]
 */
export function load(source, options = {}) {
  const before = recent.find((one) => one.source === source);
  const name = typeof source === "string" ? "The text" : `“${source.name}”`;
  Object.assign(loading, { name, puzzle: holdPuzzle().id, undoPaste: undefined });
  loading.job.start(async (signal) => {
    // Reading it again would give an equal list, without the counts that were made for this one.
    const isSame = before && JSON.stringify(before.options) === JSON.stringify(options);
    const catalogue = isSame
      ? before.catalogue
      : await readSource(source, options, signal).catch((error) => {
          if (!signal.aborted && typeof source === "string") showInBox(source);
          throw error;
        });
    signal.throwIfAborted();
    const loaded = { source, name, options, catalogue, chosen: 0, puzzles: before?.puzzles ?? [] };
    recent = [loaded, ...recent.filter((one) => one !== before)].slice(0, MOST_KEPT);
    choose(loaded, before?.catalogue.length === catalogue.length ? before.chosen : 0);
  });
  showTab("source", "paste");
}

/**
 * Puts a text that could not be read in the box, where the message's line and column can be found.
 * @param {string} source
 */
function showInBox(source) {
  const { id, text } = currentPuzzle();
  if (source.length > LARGE) loading.name = "The pasted text, which is too long to show here,";
  if (source.length > LARGE || source === text) return;
  setText(source);
  loading.undoPaste = undoText(id, text);
  if (text) offerUndo("The paste replaced the text in the box.", loading.undoPaste);
}

/** @type {(id: string, text: string) => import("../notices.jsx").Undo} */
function undoText(id, text) {
  const pasted = currentPuzzle().text;
  return {
    isPossible: () => currentPuzzle().id === id && currentPuzzle().text === pasted,
    run() {
      loading.job.error = null;
      setText(text);
    },
  };
}

/**
 * @param {Loaded} loaded
 * @param {number} at
 */
export function choose(loaded, at) {
  const { source, catalogue } = loaded;
  const { puzzle } = entryOf(catalogue, at);
  const isText = typeof source === "string";
  loaded.chosen = at;
  bring(puzzle, {
    name: !isText
      ? source.name
      : catalogue.length > 1
        ? "Pasted list"
        : `Pasted ${puzzle.size}×${puzzle.size}`,
    origin: catalogue.length > 1 ? "browsed" : undefined,
    text: isText && source.length <= LARGE ? source : "",
  });
  loaded.puzzles.push(currentPuzzle().id);
  changed();
}
