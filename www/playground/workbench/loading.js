// The text or file that was last loaded, and which of its puzzles is on the board.
import { changed } from "../changes.js";
import { showTab } from "../place.js";
import { entryOf } from "../work/catalogue.js";
import { Job } from "../work/job.js";
import { LARGE, readSource } from "../work/reader.js";
import { bring, currentPuzzle } from "./puzzles.js";

/**
 * @import { Catalogue, ReadOptions } from "../work/catalogue.js"
 *
 * @typedef {object} Loaded
 * @property {string | File} source
 * @property {ReadOptions} options
 * @property {Catalogue} catalogue
 * @property {number} chosen
 */

export const loading = {
  job: new Job(changed),
  /** @type {Loaded | null} */
  loaded: null,
  /** What is being read, or was. */
  name: "",
  /** The id of the puzzle that the outcome belongs to. */
  puzzle: "",
};

/**
 * @param {string | File} source
 * @param {ReadOptions} [options]
 */
export function load(source, options = {}) {
  const before = loading.loaded?.source === source ? loading.loaded : null;
  const name = typeof source === "string" ? "The text" : `“${source.name}”`;
  Object.assign(loading, { name, loaded: before, puzzle: currentPuzzle().id });
  loading.job.start(async (signal) => {
    const catalogue = await readSource(source, options, signal);
    signal.throwIfAborted();
    loading.loaded = { source, options, catalogue, chosen: 0 };
    choose(before?.catalogue.length === catalogue.length ? before.chosen : 0);
  });
  showTab("source", "paste");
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
  loading.puzzle = currentPuzzle().id;
  changed();
}
