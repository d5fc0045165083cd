// An element's attributes and frames in, checked settings out. A lesson fills in what they leave open.
import { ATTRIBUTES, OPTIONS, readOptions, tidy } from "./schema.js";
import { isSet } from "./text.js";

/**
 * @import { Registry } from "../element/registry.js"
 * @import { Desk } from "../tracks/track.js"
 * @import { Words } from "../wording/words.js"
 * @import { Name } from "./schema.js"
 *
 * @typedef {ReturnType<typeof readSettings> & { desk?: Desk, slot?: import("../storage/slot.js").Slot }} Settings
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
  const own = (/** @type {Name} */ name) => tidy(name, attribute(name));
  const lessonOf = (/** @type {string | null} */ name) =>
    name && Object.hasOwn(registry.lessons, name) ? registry.lessons[name] : undefined;
  const implied = [own("bug"), own("mode")].find(lessonOf) ?? "walkthrough";
  const lessonName = own("lesson") ?? (own("puzzle") === null ? implied : null);
  const lesson = lessonOf(lessonName?.toLowerCase() ?? null);
  // A bare figure has only the panels that it names.
  /** @type {Record<string, string>} */
  const preset = { ...lesson?.attributes, ...(isSet(own("bare")) && { panels: "" }) };
  const source = (/** @type {Name} */ name) =>
    name === "lesson" ? lessonName : (own(name) ?? preset[name]);
  const { puzzle, strategies, find, pick, box, bug, mode, range, seed, ...rest } = readOptions(
    source,
    registry,
    words,
    hasOwnCode,
  );

  // A lesson's captions are true only of its own run. Where a mode lines strategies up, naming
  // even the usual one changes the line-up.
  const usual = (/** @type {Name} */ name) =>
    name === "strategy" && registry.modes[mode].lineUp ? null : OPTIONS[name].usual;
  const isItsRun = ATTRIBUTES.every(
    (name) =>
      !("ofRun" in OPTIONS[name]) || [null, preset[name] ?? usual(name)].includes(own(name)),
  );
  const lessonFrames = isItsRun && !authorFrames.length ? lesson?.frames : undefined;
  const frames = registry.modes[mode].hasOwnStops
    ? []
    : (lessonFrames?.map(([at]) => at) ?? authorFrames);
  return {
    ...rest,
    plan: { puzzle, strategies, find, pick, box, bug, mode, range, seed, frames },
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
