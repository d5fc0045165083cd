// The text or file that was last loaded, and which of its puzzles is on the board.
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
 * @property {string} puzzle The id of the document that it gave.
 */

export const loading = {
  job: new Job(changed),
  /** @type {Loaded | null} It stays until another is read, so that a failed load loses no list. */
  loaded: null,
  /** What is being read, or was. */
  name: "",
  /** The id of the puzzle that was open then. */
  puzzle: "",
};

/**
 * @param {string | File} source
 * @param {ReadOptions} [options]
 */
export function load(source, options = {}) {
  const before = loading.loaded?.source === source ? loading.loaded : null;
  const name = typeof source === "string" ? "The text" : `“${source.name}”`;
  Object.assign(loading, { name, puzzle: holdPuzzle().id });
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
    loading.loaded = { source, name, options, catalogue, chosen: 0, puzzle: "" };
    choose(before?.catalogue.length === catalogue.length ? before.chosen : 0);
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
  if (text) offerUndo("The paste replaced the text in the box.", undoText(id, text));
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

/** @param {number} at */
export function choose(at) {
  const { loaded } = loading;
  if (!loaded) return;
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
  loaded.puzzle = currentPuzzle().id;
  changed();
}
