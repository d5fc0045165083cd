// Share links. All is in the fragment, which never reaches a server.
import { readQuery, writeQuery } from "../../embed/query.js";
import { eventOrderVersion } from "../../engine.js";
import { failure, quote } from "../../errors.js";
import { LESSONS } from "../lessons.js";
import { DEFAULT_SETTINGS, SETTINGS, toLanguage, toSettings } from "../settings.js";
import { PROGRAM_FIELDS, packCode, toProgram, unpackCode } from "./program.js";
import { packPuzzle, unpackPuzzle } from "./puzzle.js";

const VERSION = 1;
/** Only a link that holds a program or a figure is of this version, so that an older copy of the page opens all others. */
const PACKED_VERSION = 2;
/** @type {Record<number, string[] | undefined>} */
const FIELDS = {
  [VERSION]: ["lesson", "puzzle", "box", ...SETTINGS, "language", "step", "order", "v"],
  [PACKED_VERSION]: [...PROGRAM_FIELDS, "code", "figure", "v"],
};

/**
 * @import { Figure } from "../../embed/query.js"
 * @import { Puzzle } from "../../engine.js"
 * @import { Program } from "./program.js"
 * @import { Settings } from "../settings.js"
 *
 * @typedef {{ lesson: string } | { puzzle: Puzzle, settings: Settings }} Subject
 * @typedef {Subject & { language: string, step: number | null }} Link A puzzle whose givens clash has no step.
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
  if (link.step !== null) {
    fields.set("step", String(link.step));
    fields.set("order", String(eventOrderVersion()));
  }
  // Last, so that a link that was cut short anywhere is known by its absence.
  fields.set("v", String(VERSION));
  return String(fields);
}

/**
 * @param {Program} program
 * @returns {string} The fragment, without its "#".
 */
export function writeProgramLink(program) {
  const named = PROGRAM_FIELDS.map((name) => [name, program[name]]).filter(([, value]) => value);
  return String(
    new URLSearchParams([
      ...named,
      ["code", packCode(program.code)],
      ["v", String(PACKED_VERSION)],
    ]),
  );
}

/**
 * @param {Figure} figure
 * @returns {string} The fragment, without its "#".
 */
export const writeFigureLink = (figure) =>
  `figure=${packCode(writeQuery(figure))}&v=${PACKED_VERSION}`;

/**
 * @param {string} fragment
 * @returns {{ program: Program } | { figure: Figure } | (Link & { step: number, stale: boolean })} Stale if its step counts events in another order.
 */
export function readLink(fragment) {
  const pairs = [...new URLSearchParams(fragment)];
  const fields = Object.fromEntries(pairs);
  if (!fields.v) {
    const expected = "reads" in fields || "figure" in fields ? PACKED_VERSION : VERSION;
    throw failure("parse", `It seems to be cut short: it should end in v=${expected}.`);
  }
  // A mail or a chat may take the sentence's full stop or bracket for part of the address.
  const version = wholeNumber("version", fields.v.replace(/(?<=\d)[\p{P}\p{S}\s]+$/u, ""));
  const known = FIELDS[version];
  if (!known) {
    const maker = version > VERSION ? "a newer" : "an unknown";
    throw failure(
      "option",
      `It was made by ${maker} Sudoku Stepper (link format ${version}; this page reads up to ${PACKED_VERSION}).`,
    );
  }
  for (const [at, [name]] of pairs.entries()) {
    if (!known.includes(name)) throw failure("option", `It has an unknown field, ${quote(name)}.`);
    if (pairs.findIndex(([other]) => other === name) < at) {
      throw failure("option", `It has ${quote(name)} twice.`);
    }
  }
  if (fields.figure) return { figure: readQuery(unpackCode(fields.figure)) };
  if (version === PACKED_VERSION)
    return { program: toProgram({ ...fields, code: fields.code && unpackCode(fields.code) }) };
  const step = wholeNumber("step", fields.step ?? "0");
  const order = "order" in fields ? wholeNumber("order", fields.order) : eventOrderVersion();
  const stale = step > 0 && order !== eventOrderVersion();
  const language = toLanguage(fields.language);
  return { ...readSubject(fields), language, step: stale ? 0 : step, stale };
}

/**
 * @param {Record<string, string>} fields
 * @returns {Subject}
 */
function readSubject(fields) {
  const { lesson, puzzle, box } = fields;
  if (lesson !== undefined) {
    if (Object.hasOwn(LESSONS, lesson)) return { lesson };
    const known = Object.keys(LESSONS).join(", ");
    throw failure("option", `Its lesson is ${quote(lesson)}, which is not one of: ${known}.`);
  }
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
