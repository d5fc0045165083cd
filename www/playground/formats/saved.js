// What survives a reload, as JSON.
import { failure } from "../../errors.js";
import { LANGUAGES } from "../choices.js";
import { oneOf, toSettings } from "../settings.js";
import { packPuzzle, unpackPuzzle } from "./puzzle.js";

const VERSION = 1;
const KEPT_UNDOS = 20;

/**
 * @import { State } from "../store.js"
 * @typedef {Pick<State, "puzzle" | "undo" | "text" | "settings" | "language" | "captions">} Saved
 */

/** @param {Saved} state */
export function writeSaved({ puzzle, undo, text, settings, language, captions }) {
  const earlier = undo.slice(-KEPT_UNDOS).map(packPuzzle);
  const saved = { ...packPuzzle(puzzle), undo: earlier, text, settings, language, captions };
  return JSON.stringify({ version: VERSION, ...saved });
}

/**
 * @param {string} json
 * @returns {Saved}
 */
export function readSaved(json) {
  let saved;
  try {
    saved = JSON.parse(json);
  } catch {
    // Refused below, as anything else of the wrong shape is.
  }
  if (saved?.version > VERSION) {
    throw failure("option", `It was saved by a newer Sudoku Stepper (format ${saved.version}).`);
  }
  if (saved?.version !== VERSION || ![saved.undo, saved.captions].every(Array.isArray)) {
    throw failure("parse", "It is damaged.");
  }
  return {
    puzzle: unpackPuzzle(saved),
    undo: saved.undo.map(unpackPuzzle),
    text: String(saved.text ?? ""),
    settings: toSettings(saved.settings),
    language: saved.language ? oneOf("language", saved.language, LANGUAGES) : "",
    captions: saved.captions.map((/** @type {any} */ { at, text }) => ({
      at: String(at),
      text: String(text),
    })),
  };
}
