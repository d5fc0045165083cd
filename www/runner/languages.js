// The languages that run here. Each has a folder, which holds its adapter and its worker.
import { javascript } from "./javascript/adapter.js";
import { python } from "./python/adapter.js";

/**
 * @typedef {object} Adapter What the page needs to know of a language. Its worker speaks protocol.js.
 * @property {import("@codemirror/language").LRLanguage} syntax It colours the editor, and tells which
 *   language a text is in without a download. Only the runtime's own parser can refuse a program.
 * @property {import("./repair/dialect.js").Dialect} dialect What the search for a fix needs to know of that syntax.
 * @property {string} indent One level, in the editor.
 * @property {boolean} isIndentSyntax Whether a program that is indented as a whole can't be read.
 * @property {number} startMs How long its runtime may take to start, on a slow phone.
 * @property {boolean} isKeptWarm Whether one runtime serves program after program. It must then undo
 *   what each has done to it.
 * @property {(name: string) => boolean} hasPackage
 * @property {(part: string, download: Download) => Promise<Record<string, ArrayBuffer>>} fetch The
 *   files of the language itself, or of a package.
 *
 * @typedef {{ folder: () => URL, signal: AbortSignal, onProgress: (share: number) => void }} Download
 */

/** @type {Record<string, Adapter | undefined>} */
export const ADAPTERS = { python, javascript };

/** The first words of a line of C, C++, Java, Rust or HTML. */
const OTHER_LANGUAGE = /^\s*(#include\b|public[ :]|(pub )?fn \w+\(|<(!doctype|html|script)\b)/im;

/**
 * @param {{ parse(text: string): import("@lezer/common").Tree }} parser
 * @param {string} source
 * @returns {Set<string> | null} The kinds of node in its syntax tree. Null if the parser refuses it.
 */
export function nodesParsed(parser, source) {
  const cursor = parser.parse(source).cursor();
  const names = new Set();
  do {
    if (cursor.type.isError) return null;
    names.add(cursor.name);
  } while (cursor.next());
  return names;
}

/**
 * For a program that its runtime can't parse. In a language that doesn't run here, that is no fault.
 * @param {string} source
 */
export function mayBeOtherLanguage(source) {
  const nodes = nodesParsed(javascript.syntax.parser.configure({ dialect: "ts jsx" }), source);
  return OTHER_LANGUAGE.test(source) || ["TypeName", "JSXElement"].some((name) => nodes?.has(name));
}
