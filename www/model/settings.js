// An element's attributes and frames in, checked settings out. A lesson fills in what they leave open.
import { OPTIONS, RUN_OPTIONS, tidy } from "../options/schema.js";
import { readOptions } from "./read-options.js";

/**
 * @import { Name } from "../options/schema.js"
 * @import { Slot } from "../storage/slot.js"
 * @import { Words } from "../wording/words.js"
 * @import { Registry } from "./registry.js"
 *
 * @typedef {object} Additions What a mode may add to the settings.
 * @property {Slot} [slot] Where the reader's work is kept.
 * @property {{ code: string, run: (options?: any) => Promise<any>, repair: () => Promise<any>, stop: () => void, leave: () => void }} [codeSession]
 *   Serves the element's `code`, `run`, `repair` and `stop`, and is told when that leaves its page.
 *
 * @typedef {ReturnType<typeof readSettings> & Additions} Settings
 * @typedef {Settings["plan"]} Plan Everything that decides a run. A change to any of it starts a new one.
 */

/**
 * @param {(name: string) => string | null} attribute
 * @param {string[]} authorFrames Each one's `at`.
 * @param {Registry} registry
 * @param {Words} words
 * @param {boolean} [hasOwnCode]
 */
export function readSettings(attribute, authorFrames, registry, words, hasOwnCode) {
  const own = (/** @type {string} */ name) =>
    tidy(name, attribute(name), registry.options[name] ?? registry.whole?.options[name]);
  const lessonOf = (/** @type {string | null} */ name) =>
    name && Object.hasOwn(registry.lessons, name) ? registry.lessons[name] : undefined;
  const implied = [own("bug"), own("mode")].find(lessonOf) ?? "walkthrough";
  const lessonName = own("lesson") ?? (own("puzzle") === null ? implied : null);
  const lesson = lessonOf(lessonName?.toLowerCase() ?? null);
  const preset = lesson?.attributes ?? {};
  const withLesson = (/** @type {string} */ name) =>
    name === "lesson" ? lessonName : (own(name) ?? preset[name]);
  const { puzzle, strategies, find, pick, box, bug, mode, range, ...rest } = readOptions(
    withLesson,
    registry,
    words,
    hasOwnCode,
  );

  // A lesson's captions are true only of its own run. Where a mode lines strategies up, naming
  // even the usual one changes the line-up.
  const usual = (/** @type {Name} */ name) =>
    name === "strategy" && registry.modes[mode].lineUp ? null : OPTIONS[name].usual;
  const isItsRun = RUN_OPTIONS.every((name) =>
    [null, preset[name] ?? usual(name)].includes(own(name)),
  );
  const lessonFrames = isItsRun && !authorFrames.length ? lesson?.frames : undefined;
  const frames = registry.modes[mode].hasOwnStops
    ? []
    : (lessonFrames?.map(([at]) => at) ?? authorFrames);
  return {
    ...rest,
    plan: {
      ...{ puzzle, strategies, find, pick, box, bug, mode, range, frames },
      /** For a mode to set, where something else decides its run too, as a quiz's seed does. */
      variant: "",
    },
    /** The lesson whose frames are in use. */
    lesson: lessonFrames ? rest.lesson : null,
  };
}

/**
 * @param {Plan} one
 * @param {Plan | undefined} other
 */
export function isSamePlan(one, other) {
  // The puzzle may be megabytes of text.
  const rest = (/** @type {Plan | undefined} */ plan) => JSON.stringify({ ...plan, puzzle: "" });
  return one.puzzle === other?.puzzle && rest(one) === rest(other);
}
