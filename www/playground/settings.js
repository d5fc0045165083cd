// How the user's own puzzle is run. Each setting is an attribute of the element.
import { failure, quote } from "../errors.js";
import { BUGS, FINDS, MODES, PANELS, STRATEGIES, words } from "./choices.js";

/** @typedef {Record<"strategy" | "find" | "mode" | "bug" | "panels", string>} Settings */

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  strategy: "backtracking",
  find: "first",
  mode: "step",
  bug: "",
  panels: "code",
};

/**
 * @param {string} name
 * @param {unknown} value
 * @param {object} choices
 * @returns {string}
 */
export function oneOf(name, value, choices) {
  if (typeof value === "string" && Object.hasOwn(choices, value)) return value;
  const known = Object.keys(choices).join(", ");
  throw failure("option", `Its ${name} is ${quote(value)}, which is not one of: ${known}.`);
}

/**
 * @param {string} name
 * @param {unknown} list
 * @param {object} choices
 */
export function someOf(name, list, choices) {
  return [...new Set(words(String(list)))].map((word) => oneOf(name, word, choices));
}

/**
 * Checks settings that come from a link or from storage, and fills in what is missing.
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
export function toSettings(stored) {
  const given = { ...DEFAULT_SETTINGS, ...stored };
  const mode = oneOf("mode", given.mode, MODES);
  const find = oneOf("find", given.find, FINDS);
  const bug = given.bug === "" ? "" : oneOf("bug", given.bug, BUGS);
  const strategies = someOf("strategy", given.strategy, STRATEGIES);
  if (mode === "race" && strategies.length < 2) strategies.push(...Object.keys(STRATEGIES));
  if (mode !== "race" && strategies.length !== 1) {
    throw failure("option", "It must name one strategy, unless it is a race.");
  }
  if (bug && (find !== "first" || mode !== "step")) {
    throw failure("option", "It has a bug, which needs find=first and mode=step.");
  }
  const panels = someOf("panel", given.panels, PANELS).join(" ");
  return { strategy: [...new Set(strategies)].join(" "), find, mode, bug, panels };
}

/**
 * The engine's options for the run or, in a race, for its first lane.
 * @param {Settings} settings
 */
export function solverOptions({ strategy, find, bug }) {
  const options = { strategy: words(strategy)[0], find, bug: bug || null };
  return /** @type {import("../engine.js").SolverOptions} */ (options);
}
