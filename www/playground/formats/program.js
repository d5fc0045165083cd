// A reader's own program, log or answer, as storage and links hold it.
import { failure, quote } from "../../errors.js";
import { CATALOGUE } from "../../runner/catalogue.js";
import { toLanguage } from "../settings.js";
import { packPuzzle, unpackPuzzle } from "./puzzle.js";

/**
 * @typedef {object} Program Each but `code` is an attribute of the element, and is empty when left out.
 * @property {string} code
 * @property {"program" | "log" | "answer"} reads
 * @property {string} language
 * @property {string} puzzle
 * @property {string} box
 * @property {string} entry
 * @property {string} feed
 * @property {string} task
 * @property {string} puzzles As the teacher typed them, so they may not be readable.
 * @property {string} hints
 */

export const PROGRAM_FIELDS = /** @type {const} */ ([
  "reads",
  "language",
  "puzzle",
  "box",
  "entry",
  "feed",
  "task",
  "puzzles",
  "hints",
]);
export const READS = { program: "Run a program", log: "Replay a log", answer: "Check an answer" };

/**
 * Checks what comes from a link or from storage, and fills in what is missing.
 * @param {Record<string, any>} stored
 * @returns {Program}
 */
export function toProgram({ code, reads = "program", language, puzzle, box, ...rest }) {
  if (typeof code !== "string") throw failure("parse", "Its program is missing.");
  if (!Object.hasOwn(READS, reads))
    throw failure("option", `It holds a ${quote(reads)}, which is unknown.`);
  const board = puzzle
    ? packPuzzle(unpackPuzzle({ puzzle, box: box || undefined }))
    : { puzzle: "" };
  const textOf = (/** @type {string} */ name) => String(rest[name] ?? "");
  return {
    code,
    reads,
    language: (Object.hasOwn(CATALOGUE, language) ? language : toLanguage(language)) || "python",
    box: "",
    ...board,
    entry: textOf("entry"),
    feed: textOf("feed"),
    task: textOf("task"),
    puzzles: textOf("puzzles"),
    hints: textOf("hints"),
  };
}
