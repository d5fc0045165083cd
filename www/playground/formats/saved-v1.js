// Version 1 of the saved state was one object for everything. It becomes a puzzle, and a figure if it has captions.
import { runAttributes } from "../figure.js";
import { toLanguage, toSettings } from "../settings.js";
import { readVersioned, toBoards, toCaptions } from "./documents.js";

/**
 * @param {string} json
 * @param {string} id What its documents' ids begin with.
 */
export function readSavedV1(json, id) {
  const saved = readVersioned(json, 1);
  const [board] = toBoards([saved]);
  const [undo, captions] = [toBoards(saved.undo), toCaptions(saved.captions)];
  const [settings, language] = [toSettings(saved.settings), toLanguage(saved.language)];
  const [text, updated] = [String(saved.text ?? ""), Date.now()];
  /** @type {import("./documents.js").Document[]} */
  const documents = [
    {
      id: `${id}-puzzle`,
      kind: "puzzle",
      name: "My puzzle",
      updated,
      board,
      undo,
      redo: [],
      text,
      settings,
    },
  ];
  if (captions.length) {
    const attributes = { ...runAttributes(board, settings), ...(language && { language }) };
    documents.push({
      id: `${id}-figure`,
      kind: "figure",
      name: "My figure",
      updated,
      attributes,
      captions,
    });
  }
  return { documents, language };
}
