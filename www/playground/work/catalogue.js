// A reading in a few flat arrays, which leave a worker at no cost however many puzzles they hold.
import { read } from "../../engine.js";
import { messageOf } from "../message.js";

/**
 * @typedef {Parameters<typeof read>[1]} ReadOptions
 * @typedef {ReturnType<typeof catalogue>} Catalogue
 */

/**
 * @param {string | ArrayBuffer} input
 * @param {ReadOptions} options
 */
export function catalogue(input, options) {
  const { entries, problems, ...rest } = read(input, options);
  const cells = new Uint8Array(entries.reduce((sum, { puzzle }) => sum + puzzle.cells.length, 0));
  /** Three numbers a puzzle: where its cells start, its line, and its kind. */
  const index = new Uint32Array(entries.length * 3);
  /** @type {{ size: number, box?: string, alphabet: string }[]} */
  const kinds = [];
  let start = 0;
  for (const [at, { puzzle, line, alphabet }] of entries.entries()) {
    const { size, box } = puzzle;
    let kind = kinds.findIndex((k) => k.size === size && k.box === box && k.alphabet === alphabet);
    if (kind < 0) kind = kinds.push({ size, box, alphabet }) - 1;
    index.set([start, line, kind], at * 3);
    cells.set(puzzle.cells, start);
    start += puzzle.cells.length;
  }
  return {
    ...rest,
    length: entries.length,
    cells,
    index,
    kinds,
    problems: problems.map(messageOf),
  };
}

/**
 * @param {Catalogue} catalogue
 * @param {number} at
 */
export function entryOf({ cells, index, kinds }, at) {
  const [start, line, kind] = index.subarray(at * 3, at * 3 + 3);
  const { size, box, alphabet } = kinds[kind];
  return { puzzle: { size, box, cells: cells.slice(start, start + size * size) }, line, alphabet };
}
