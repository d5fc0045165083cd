import { CATALOGUE } from "../../runner/catalogue.js";

/** @type {import("../../lessons/lesson.js").Lessons} */
export const LESSONS = {
  code: { attributes: { mode: "code" }, frames: [] },
  mend: { attributes: { mode: "code" }, frames: [] },
};

/** @type {Record<string, string>} The line that makes a log. Rust has a listing, but can't be run. */
export const LOG_LINES = {
  ...Object.fromEntries(Object.entries(CATALOGUE).map(([name, { logLine }]) => [name, logLine])),
  rust: 'println!("{row} {col} {}", board[row][col]);',
};
