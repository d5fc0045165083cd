// How the user's own puzzle is run. Each setting is an attribute of the element, and is read as one.
import { checkAttributes } from "../headless.js";
import { OPTIONS } from "../options/schema.js";
import { wordsOf } from "../options/text.js";

/**
 * @typedef {Record<(typeof SETTINGS)[number], string>} Settings
 * @typedef {Record<string, string>} ViewOptions Those that the reader has chosen, by attribute.
 */

export const SETTINGS = /** @type {const} */ ([
  "strategy",
  "pick",
  "find",
  "mode",
  "bug",
  "panels",
]);

/** What the reader chooses inside a widget, and a link or a tag must carry in order to look the same. */
export const VIEW_OPTIONS = ["detail", "tab", "flame"];

export const DEFAULT_SETTINGS = /** @type {Settings} */ (
  Object.fromEntries(SETTINGS.map((name) => [name, OPTIONS[name].usual]))
);

/** A refusal follows a sentence about the link or the saved state. */
const REFUSAL = { "error.choice": "Its {name} is {value}, which is not one of: {choices}." };

/** @param {Record<string, unknown>} stored */
const optionsOf = (stored) => checkAttributes(stored, REFUSAL);

/**
 * Checks settings that come from a link or from storage, and fills in what is missing.
 * @param {Record<string, unknown>} [stored]
 * @returns {Settings}
 */
export function toSettings(stored) {
  const given = Object.fromEntries(SETTINGS.map((name) => [name, stored?.[name]]));
  const { strategies, pick = "first", find, mode, bug, panels } = optionsOf(given);
  return {
    strategy: strategies.join(" "),
    pick,
    find,
    mode,
    bug: bug ?? "",
    panels: panels.join(" "),
  };
}

/**
 * Checks the view options that come from a link.
 * @param {Record<string, string>} fields
 * @returns {ViewOptions}
 */
export function toViewOptions(fields, names = VIEW_OPTIONS) {
  const given = Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));
  optionsOf(given);
  return given;
}

/**
 * @param {unknown} language
 * @returns {string} Empty if none is named.
 */
export const toLanguage = (language) => (language ? optionsOf({ language }).language : "");

/**
 * The engine's options for the run or, in a race, for its first lane.
 * @param {Settings} settings
 */
export function solverOptions({ strategy, pick, find, bug }) {
  const options = { strategy: wordsOf(strategy)[0], pick, find, bug: bug || null };
  return /** @type {import("../engine.js").SolverOptions} */ (options);
}
