// Share links. All is in the fragment, which never reaches a server.
import { eventOrderVersion } from "../../engine.js";
import { failure, quote } from "../../errors.js";
import { LANGUAGES } from "../choices.js";
import { LESSONS } from "../lessons.js";
import { DEFAULT_SETTINGS, oneOf, toSettings } from "../settings.js";
import { packPuzzle, unpackPuzzle } from "./puzzle.js";

const VERSION = 1;
const SETTINGS = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULT_SETTINGS));
const FIELDS = ["lesson", "puzzle", "box", ...SETTINGS, "language", "step", "order", "v"];

/**
 * @import { Puzzle } from "../../engine.js"
 * @import { Settings } from "../settings.js"
 *
 * @typedef {{ lesson: string } | { puzzle: Puzzle, settings: Settings }} Subject
 * @typedef {Subject & { language: string, step: number }} Link
 */

/**
 * @param {Link} link
 * @returns {string} The fragment, without its "#".
 */
export function writeLink(link) {
  const fields = new URLSearchParams(
    "lesson" in link ? { lesson: link.lesson } : packPuzzle(link.puzzle),
  );
  if ("settings" in link) {
    for (const name of SETTINGS) {
      if (link.settings[name] !== DEFAULT_SETTINGS[name]) fields.set(name, link.settings[name]);
    }
  }
  if (link.language) fields.set("language", link.language);
  fields.set("step", String(link.step));
  fields.set("order", String(eventOrderVersion()));
  // Last, so that a link that was cut short anywhere is known by its absence.
  fields.set("v", String(VERSION));
  return String(fields);
}

/**
 * @param {string} fragment
 * @returns {Link & { stale: boolean }} Stale if its step counts events in another order.
 */
export function readLink(fragment) {
  const pairs = [...new URLSearchParams(fragment)];
  const fields = Object.fromEntries(pairs);
  if (!fields.v) throw failure("parse", `It seems to be cut short: it should end in v=${VERSION}.`);
  const version = wholeNumber("version", fields.v);
  if (version !== VERSION) {
    const maker = version > VERSION ? "a newer" : "an unknown";
    throw failure(
      "option",
      `It was made by ${maker} Sudoku Stepper (link format ${version}; this page reads ${VERSION}).`,
    );
  }
  for (const [at, [name]] of pairs.entries()) {
    if (!FIELDS.includes(name)) throw failure("option", `It has an unknown field, ${quote(name)}.`);
    if (pairs.findIndex(([other]) => other === name) < at) {
      throw failure("option", `It has ${quote(name)} twice.`);
    }
  }
  const step = wholeNumber("step", fields.step ?? "0");
  const order = "order" in fields ? wholeNumber("order", fields.order) : eventOrderVersion();
  const stale = step > 0 && order !== eventOrderVersion();
  const language = "language" in fields ? oneOf("language", fields.language, LANGUAGES) : "";
  return { ...readSubject(fields), language, step: stale ? 0 : step, stale };
}

/**
 * @param {Record<string, string>} fields
 * @returns {Subject}
 */
function readSubject(fields) {
  const { lesson, puzzle, box } = fields;
  if (lesson !== undefined) return { lesson: oneOf("lesson", lesson, LESSONS) };
  if (puzzle === undefined) throw failure("parse", "It names neither a puzzle nor a lesson.");
  return { puzzle: unpackPuzzle({ puzzle, box }), settings: toSettings(fields) };
}

/**
 * @param {string} name
 * @param {string} text
 */
function wholeNumber(name, text) {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw failure("option", `Its ${name} is ${quote(text)}, which is not a whole number below 2^53.`);
}
