// What a page is told of a run.

/**
 * @typedef {object} Finding
 * @property {string} kind docs/your-code.md lists them.
 * @property {"fault" | "note"} severity
 * @property {string} message
 * @property {number | null} line
 * @property {string} puzzle On one line. With `position`, a run and a step at which it can be seen.
 * @property {number} position
 *
 * @typedef {{ row: number, col: number, digit: number, line: number | null }} Change A digit of 0 erases.
 *
 * @typedef {object} Report
 * @property {"solved" | "wrong" | "error" | "timeout" | "no-board"} outcome On this puzzle.
 * @property {boolean} passed Whether it was right on every puzzle tried, and has no fault.
 * @property {boolean} checked False if it could not be run here, through no fault of its own.
 * @property {{ count: number, solved: number }} trials The other puzzles that it was given.
 * @property {{ puzzle: string, passed: boolean }[]} puzzles Those of the attribute, which are among the trials.
 * @property {number} length The changes recorded.
 * @property {number} placements Those of them that write a digit.
 * @property {Finding[]} findings The most telling first.
 * @property {string} puzzle The one that it was run on.
 * @property {string} output What it printed.
 * @property {string | null} entry What was run, as the attribute names it.
 * @property {string | null} feed How it got its board.
 * @property {{ name: string, text: string }} [download] For Java, the file to run. `run` takes what that writes.
 * @property {Change[]} [changes] As many as `run` was asked for.
 */

export {};
