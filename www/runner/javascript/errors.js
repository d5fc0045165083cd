// Turns what a program throws into one of the protocol's kinds of failure.
import inspect from "object-inspect";

/** @import { Failure } from "../protocol.js" */

/** The name under which a program is evaluated, and so appears in stack traces. */
export const FILE = "your-code.js";
/** The second form is WebKit's. */
const UNDEFINED_NAME = /^ReferenceError: (?:([\w$]+) is not defined|Can't find variable: ([\w$]+))/;
/** What a web page, its usual libraries, a test runner or Node would have defined. */
const SUPPLIED_ELSEWHERE =
  /^(window|document|localStorage|confirm|Image|Audio|HTML\w+|[$_]|jQuery|define|angular|React|Vue|describe|it|test|expect|assert|Buffer|Deno|Bun)$/;

/** Thrown where the runtime lacks something. Its message is the name of that. */
export class Missing extends Error {
  /**
   * @param {Failure["cause"]} kind
   * @param {string} name
   */
  constructor(kind, name) {
    super(name);
    this.kind = kind;
  }
}

/**
 * @param {any} error
 * @returns {number[]} The program's lines in its stack, innermost first.
 */
export function linesOf(error) {
  const places = String(error?.stack).matchAll(new RegExp(`${FILE}:(\\d+)`, "g"));
  const lines = Array.from(places, ([, line]) => Number(line));
  // WebKit's stacks have no place for evaluated code, but its errors have a line.
  return lines.length || !error?.line ? lines : [error.line];
}

/**
 * @param {any} error
 * @param {boolean} lacksInput Whether it has asked for a line that there wasn't, and changed nothing since.
 * @returns {Failure}
 */
export function failureOf(error, lacksInput) {
  const [line = null] = linesOf(error);
  if (error instanceof Missing) return { cause: error.kind, text: error.message, line };
  const text = error instanceof Error ? String(error) : inspect(error);
  const name = UNDEFINED_NAME.exec(text)?.slice(1).find(Boolean);
  if (name && SUPPLIED_ELSEWHERE.test(name)) return { cause: "unavailable", text: name, line };
  if (name || /^TypeError: this\.\w+ is not a function/.test(text))
    return { cause: "name", text, line };
  // The engine throws only subclasses, so anything else comes from a test of the program's own.
  const isOwnTest = !(error instanceof Error) || error.name === "Error";
  return { cause: lacksInput ? "input" : isOwnTest ? "assertion" : "thrown", text, line };
}

/**
 * @param {any} error The parser's.
 * @returns {Failure}
 */
export function syntaxFailure({ message, loc }) {
  const text = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
  return { cause: "syntax", text, line: loc?.line ?? null };
}
