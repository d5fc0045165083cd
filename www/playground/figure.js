// A figure is one value: the element's attributes, and its captions. Every output is made from it.
import { Model } from "../element/model.js";
import { eventOrderVersion } from "../engine.js";
import { failure } from "../errors.js";
import { ATTRIBUTES, OPTIONS } from "../options/schema.js";
import { Words } from "../wording/words.js";
import { registry } from "./choices.js";

/**
 * @import { Figure } from "../embed/query.js"
 * @import { Session } from "../player/session.js"
 */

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
  const names = ATTRIBUTES.filter(
    (name) => name === "lesson" || ("ofRun" in OPTIONS[name] && name !== "range"),
  );
  return names.map((name) => attributes[name] || OPTIONS[name].usual).join("|");
}

/**
 * The mode that these attributes, or their lesson, ask for.
 * @param {Record<string, string | undefined>} attributes
 */
export const modeOf = ({ mode, lesson = "" }) =>
  mode ?? registry.lessons[lesson]?.attributes.mode ?? "step";

/** @type {Record<string, string | undefined>} By mode: what the reader puts in, which no link carries. */
const READERS_WORK = { hand: "moves", predict: "answers" };

/** @param {Record<string, string | undefined>} attributes */
export const readersWork = (attributes) => READERS_WORK[modeOf(attributes)];

/**
 * Opens a figure's run as the element would, with no page round it. The caller frees it.
 * @param {Figure} figure
 * @returns {Session}
 */
export function openRun({ attributes, captions, code }) {
  /** @type {import("../element/model.js").Source} */
  const source = {
    registry,
    words: new Words(registry.strings),
    attribute: (name) => attributes[name] ?? null,
    frames: captions,
    code: code ? { text: code } : undefined,
  };
  const model = new Model(source);
  model.apply(source);
  if (!model.session) throw failure("option", model.error?.message ?? "");
  return model.session;
}
