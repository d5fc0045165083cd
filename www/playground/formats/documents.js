// What lies on the shelf, as JSON: one document to a key.
import { failure, quote } from "../../errors.js";
import { ATTRIBUTES } from "../../options/attributes.js";
import { toSettings } from "../settings.js";
import { toProgram } from "./program.js";
import { unpackPuzzle } from "./puzzle.js";

const VERSION = 2;

/**
 * @import { Caption, Figure } from "../../embed/query.js"
 * @import { Settings } from "../settings.js"
 * @import { Packed } from "./puzzle.js"
 *
 * @typedef {object} Label
 * @property {string} id Empty until it has been put on the shelf.
 * @property {string} name
 * @property {number} updated In milliseconds since 1970.
 *
 * @typedef {object} PuzzleParts
 * @property {"puzzle"} kind
 * @property {Packed} board Its givens may clash.
 * @property {Packed[]} undo Earlier boards, the latest last.
 * @property {Packed[]} redo
 * @property {string} text What is in the paste box.
 * @property {Settings} settings
 * @property {"browsed" | "generated" | "link"} [origin] Where it came from, until the user changes it.
 *
 * @typedef {Label & PuzzleParts} PuzzleDocument
 * @typedef {Label & Figure & { kind: "figure", helpers?: string }} FigureDocument `helpers` is
 *   what its listing needs in order to run.
 * @typedef {Label & import("./program.js").Program & { kind: "program" }} ProgramDocument
 * @typedef {{ puzzle: PuzzleDocument, figure: FigureDocument, program: ProgramDocument }} Documents
 * @typedef {Documents[keyof Documents]} Document
 */

/** @param {Document} document */
export const writeDocument = (document) =>
  JSON.stringify({ version: VERSION, ...document, id: undefined });

/**
 * @param {string} id
 * @param {string} json
 * @returns {Document}
 */
export function readDocument(id, json) {
  const stored = readVersioned(json, VERSION);
  const label = { id, name: String(stored.name ?? ""), updated: Number(stored.updated) || 0 };
  if (stored.kind === "figure") {
    const attributes = Object.entries(stored.attributes ?? damaged());
    if (
      !attributes.every(
        ([name, value]) => Object.hasOwn(ATTRIBUTES, name) && typeof value === "string",
      )
    )
      damaged();
    const captions = toCaptions(stored.captions);
    const texts = ["code", "helpers"].flatMap((name) =>
      stored[name] ? [[name, String(stored[name])]] : [],
    );
    return {
      ...label,
      kind: "figure",
      attributes: Object.fromEntries(attributes),
      captions,
      ...Object.fromEntries(texts),
    };
  }
  if (stored.kind === "program") return { ...label, kind: "program", ...toProgram(stored) };
  if (stored.kind !== "puzzle")
    throw failure("option", `It is of an unknown kind, ${quote(stored.kind)}.`);
  const [board] = toBoards([stored.board]);
  const [undo, redo] = [stored.undo, stored.redo].map(toBoards);
  const [text, settings] = [String(stored.text ?? ""), toSettings(stored.settings)];
  return { ...label, kind: "puzzle", board, undo, redo, text, settings, origin: stored.origin };
}

/**
 * @param {string} json
 * @param {number} version
 * @returns {Record<string, any>}
 */
export function readVersioned(json, version) {
  let stored;
  try {
    stored = JSON.parse(json);
  } catch {
    // Refused below, as anything else of the wrong shape is.
  }
  if (stored?.version > version)
    throw failure("option", `It was saved by a newer Sudoku Stepper (format ${stored.version}).`);
  return stored?.version === version ? stored : damaged();
}

/**
 * @param {unknown} list
 * @returns {Packed[]}
 */
export function toBoards(list) {
  return (Array.isArray(list) ? list : damaged()).map((one) => {
    const { puzzle, box } = one ?? damaged();
    unpackPuzzle({ puzzle, box });
    return box ? { puzzle, box } : { puzzle };
  });
}

/**
 * @param {unknown} list
 * @returns {Caption[]}
 */
export function toCaptions(list) {
  return (Array.isArray(list) ? list : damaged()).map((one) => {
    const { at, text } = one ?? damaged();
    return { at: String(at), text: String(text) };
  });
}

/** @returns {never} */
function damaged() {
  throw failure("parse", "It is damaged.");
}
