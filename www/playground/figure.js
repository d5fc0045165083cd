// A figure is one value: the element's attributes, and its captions. Every output is made from it.
import { eventOrderVersion } from "../engine.js";
import { LESSON_PRESETS } from "../headless.js";
import { OPTIONS, RUN_OPTIONS } from "../options/schema.js";

/**
 * The attributes that run a puzzle, with none that only repeats a default.
 * @param {import("./formats/puzzle.js").Packed} board
 * @param {import("./settings.js").Settings} settings
 * @returns {Record<string, string>}
 */
export function runAttributes(board, settings) {
  const chosen = Object.entries(settings).filter(
    ([name, value]) => value !== OPTIONS[/** @type {keyof typeof settings} */ (name)].usual,
  );
  return { ...board, ...Object.fromEntries(chosen), version: String(eventOrderVersion()) };
}

/**
 * Equal for figures whose steps are the same events.
 * @param {Record<string, string | undefined>} attributes
 */
export function runKey(attributes) {
  const names = /** @type {const} */ ([
    "lesson",
    ...RUN_OPTIONS.filter((name) => name !== "range"),
  ]);
  return names.map((name) => attributes[name] || OPTIONS[name].usual).join("|");
}

/**
 * The mode that these attributes, or their lesson, ask for.
 * @param {Record<string, string | undefined>} attributes
 */
export const modeOf = ({ mode, lesson = "" }) =>
  mode ?? LESSON_PRESETS[lesson]?.attributes.mode ?? "step";

/** @type {Record<string, string | undefined>} By mode: what the reader puts in, which no link carries. */
const READERS_WORK = { hand: "moves", predict: "answers" };

/** @param {Record<string, string | undefined>} attributes */
export const readersWork = (attributes) => READERS_WORK[modeOf(attributes)];
