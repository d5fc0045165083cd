// Share links. All is in the fragment, which never reaches a server.
import { packText, seal, unpackText, verify } from "../../embed/fragment.js";
import { readQuery, writeQuery } from "../../embed/query.js";
import { eventOrderVersion } from "../../engine.js";
import { failure, quote } from "../../errors.js";
import { LESSONS } from "../lessons.js";
import {
  DEFAULT_SETTINGS,
  SETTINGS,
  VIEW_OPTIONS,
  toLanguage,
  toSettings,
  toViewOptions,
} from "../settings.js";
import { PROGRAM_FIELDS, toProgram } from "./program.js";
import { packPuzzle, unpackPuzzle } from "./puzzle.js";

const VERSION = 3;
/** Even on a 16×16, fewer lines than this lie between two events. */
const MOST_SUBSTEPS = 1000;
const RUN_FIELDS = ["lesson", "puzzle", "box", ...SETTINGS, "language", "step", "order"];
const PACKED_FIELDS = [...PROGRAM_FIELDS, "code", "figure"];
/** @type {Record<number, string[] | undefined>} By version. */
const FIELDS = {
  1: RUN_FIELDS,
  2: PACKED_FIELDS,
  [VERSION]: [...RUN_FIELDS, ...PACKED_FIELDS, ...VIEW_OPTIONS, "substep", "check"],
};

/**
 * @import { Figure } from "../../embed/query.js"
 * @import { Puzzle } from "../../engine.js"
 * @import { Program } from "./program.js"
 * @import { Settings, ViewOptions } from "../settings.js"
 *
 * @typedef {{ lesson: string } | { puzzle: Puzzle, settings: Settings }} Subject
 * @typedef {Subject & { language: string, view: ViewOptions, step: number | null, substep?: number }} Link A puzzle whose givens clash has no step.
 * @typedef {{ program: Program, view: ViewOptions }} ProgramLink
 */

/**
 * @param {Link} link
 * @returns {string} The fragment, without its "#".
 */
export function writeLink(link) {
  /** @type {Record<string, string>} */
  const fields = "lesson" in link ? { lesson: link.lesson } : packPuzzle(link.puzzle);
  if ("settings" in link) {
    for (const name of SETTINGS) {
      if (link.settings[name] !== DEFAULT_SETTINGS[name]) fields[name] = link.settings[name];
    }
  }
  if (link.language) fields.language = link.language;
  const step = link.step !== null && { step: `${link.step}`, order: `${eventOrderVersion()}` };
  const substep = link.substep ? { substep: `${link.substep}` } : undefined;
  return seal({ ...fields, ...link.view, ...step, ...substep }, VERSION);
}

/**
 * @param {ProgramLink} link
 * @returns {string} The fragment, without its "#".
 * @throws If it would be too long to open.
 */
export function writeProgramLink({ program, view }) {
  const named = PROGRAM_FIELDS.map((name) => [name, program[name]]).filter(([, value]) => value);
  return seal({ ...Object.fromEntries(named), ...view, code: packText(program.code) }, VERSION);
}

/**
 * @param {Figure} figure
 * @returns {string} The fragment, without its "#".
 * @throws If it would be too long to open.
 */
export const writeFigureLink = (figure) => seal({ figure: packText(writeQuery(figure)) }, VERSION);

/**
 * @param {string} fragment
 * @returns {ProgramLink | { figure: Figure } | (Link & { step: number, stale: boolean })} Stale if its step counts events in another order.
 */
export function readLink(fragment) {
  const pairs = [...new URLSearchParams(fragment)];
  const fields = Object.fromEntries(pairs);
  if (!fields.v)
    throw failure(
      "parse",
      `It seems to be cut short: a link ends in its version, such as v=${VERSION}.`,
    );
  // A mail or a chat may take the sentence's full stop or bracket for part of the address.
  const version = wholeNumber("version", fields.v.replace(/(?<=\d)[\p{P}\p{S}\s]+$/u, ""));
  const known = FIELDS[version];
  if (!known) {
    const maker = version > VERSION ? "a newer" : "an unknown";
    throw failure(
      "option",
      `It was made by ${maker} Sudoku Stepper (link format ${version}; this page reads up to ${VERSION}).`,
    );
  }
  if (known.includes("check")) verify(pairs);
  for (const [at, [name]] of pairs.entries()) {
    if (name !== "v" && !known.includes(name))
      throw failure("option", `It has an unknown field, ${quote(name)}.`);
    if (pairs.findIndex(([other]) => other === name) < at) {
      throw failure("option", `It has ${quote(name)} twice.`);
    }
  }
  if (fields.figure) return { figure: readQuery(unpackText(fields.figure)) };
  if (version === 2 || "code" in fields) {
    const program = toProgram({ ...fields, code: fields.code && unpackText(fields.code) });
    return { program, view: toViewOptions(fields, ["panels", ...VIEW_OPTIONS]) };
  }
  const step = wholeNumber("step", fields.step ?? "0");
  const order = "order" in fields ? wholeNumber("order", fields.order) : eventOrderVersion();
  const stale = step > 0 && order !== eventOrderVersion();
  const language = toLanguage(fields.language);
  return {
    ...readSubject(fields),
    language,
    view: toViewOptions(fields),
    step: stale ? 0 : step,
    substep: stale ? 0 : Math.min(wholeNumber("substep", fields.substep ?? "0"), MOST_SUBSTEPS),
    stale,
  };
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
