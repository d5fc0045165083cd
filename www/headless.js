// What the element knows and does, with no page round it. The playground shows figures through the
// public element, and uses this for its menus, its checks and its exports.
import { ALL } from "./entries/all.js";
import { failure } from "./errors.js";
import { Model } from "./model/model.js";
import { readOptions } from "./model/read-options.js";
import { Registry } from "./model/registry.js";
import { atMost } from "./player/moves.js";
import { Words } from "./wording/words.js";

/**
 * @typedef {{ attributes: Record<string, string>, captions: { at: string, text: string }[], code?: string }} Figure
 * @typedef {import("./tracks/track.js").Track} Track
 */

const registry = new Registry(ALL);

/**
 * @template T
 * @param {Record<string, T>} choices
 * @param {(choice: T) => string | undefined} titleOf
 */
const titles = (choices, titleOf) =>
  Object.fromEntries(Object.entries(choices).map(([name, one]) => [name, titleOf(one) ?? name]));

// The values of each attribute, with their titles.
export const STRATEGIES = titles(registry.strategies, ({ name, words }) => words[name]);
export const MODES = titles(registry.modes, ({ title }) => title);
export const PANELS = titles(registry.panels, ({ panel }) => panel?.title);
export const BUGS = registry.bugs;

/** The attributes and frames of each built-in lesson. */
export const LESSON_PRESETS = registry.lessons;
/** The widget's whole style sheet. */
export const STYLES = registry.styles;

/** @param {string} strategy */
export const keepsDomains = (strategy) => Boolean(registry.strategies[strategy].keepsDomains);

/**
 * Reads attributes as the element would, and throws if one is wrong.
 * @param {Record<string, unknown>} attributes
 * @param {import("./wording/words.js").Strings} [strings] Rewords the error.
 */
export function checkAttributes(attributes, strings) {
  const words = new Words({ ...registry.strings, ...strings });
  return readOptions((name) => attributes[name]?.toString(), registry, words);
}

/** @param {Figure} figure */
function openSession({ attributes, captions, code }) {
  /** @type {import("./model/model.js").WidgetInput} */
  const input = {
    registry,
    words: new Words(registry.strings),
    attribute: (name) => attributes[name] ?? null,
    frames: captions,
    code: code ? { text: code } : undefined,
  };
  const model = new Model(input);
  model.apply(input);
  if (!model.session) throw failure("option", model.error?.message ?? "");
  return model.session;
}

/**
 * Opens a figure's run. The caller frees it.
 * @param {Figure} figure
 */
export function openRun(figure) {
  const session = openSession(figure);
  const { track, subject, player } = session;
  return { track, subject, range: [player.first, player.rangeEnd], free: () => session.free() };
}

/**
 * The step of each caption that is found within so many slices of work, by the caption's index.
 * @param {Figure} figure
 * @param {number} slices
 */
export function findCaptions(figure, slices) {
  const session = openSession(figure);
  Array.from(atMost(slices, session.frames.findUpTo()));
  session.free();
  return new Map(session.frames.list.map(({ frame, position }) => [frame, position]));
}
