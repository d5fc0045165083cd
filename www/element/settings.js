// Attributes in, checked settings out.
import { failure, quote } from "../errors.js";
import { LESSONS } from "../lessons/index.js";
import { LANGUAGES } from "../listings/index.js";

/**
 * @import { Plan } from "../player/session.js"
 * @import { Key, Words } from "../wording/words.js"
 *
 * @typedef {object} Settings
 * @property {Plan} plan
 * @property {string | null} lesson The lesson whose frames are in use.
 * @property {string} language
 * @property {(typeof PANELS)[number][]} panels
 * @property {number | null} step
 * @property {number} speed
 * @property {boolean} loop
 * @property {"auto" | "light" | "dark"} theme
 * @property {string | null} version
 */

export const FLAGS = ["autoplay", "loop"];
/** A lesson's captions are true only of the run that these give it. */
const RUN_ATTRIBUTES = ["puzzle", "strategy", "find", "box", "bug", "mode", "range"];
const VIEW_ATTRIBUTES = ["language", "panels", "step", "speed", "theme"];
export const ATTRIBUTES = ["lesson", "version", ...RUN_ATTRIBUTES, ...VIEW_ATTRIBUTES, ...FLAGS];

const STRATEGIES = /** @type {const} */ (["backtracking", "candidates", "mrv", "propagation"]);
const BUGS = /** @type {const} */ (["no-undo", "no-stop", "no-retry", "no-box"]);
const PANELS = /** @type {const} */ ([
  "code",
  "timeline",
  "stack",
  "tree",
  "stats",
  "heat",
  "debug",
  "why",
]);
/** @type {Record<string, string>} */
const DEFAULTS = {
  strategy: "backtracking",
  find: "first",
  mode: "step",
  language: "python",
  theme: "auto",
};

/**
 * A whole number, with or without separators between its thousands. NaN for anything else.
 * @param {string} text
 */
export function readStep(text) {
  const isWhole = /^(\d+|\d{1,3}([,_.'\s]\d{3})+)$/.test(text.trim());
  return isWhole ? Math.min(Number(text.replace(/\D/g, "")), Number.MAX_SAFE_INTEGER) : NaN;
}

/**
 * @param {(name: string) => string | null} attribute
 * @param {string[]} authorFrames
 * @param {Words} words
 * @returns {Settings}
 */
export function readSettings(attribute, authorFrames, words) {
  /** @type {(key: Key, value: string, more?: Record<string, string>) => never} */
  const refuse = (key, value, more) => {
    throw failure("option", words.say(key, { value: quote(value), ...more }));
  };
  /** @type {<T extends string>(name: string, value: string, choices: readonly T[]) => T} */
  const oneOf = (name, value, choices) =>
    choices.find((choice) => choice === value.toLowerCase()) ??
    refuse("error.choice", value, { name, choices: choices.join(", ") });

  // A puzzle is not trimmed: blanks may be spaces or empty fields.
  const own = (/** @type {string} */ name) =>
    name === "puzzle" ? attribute(name) : attribute(name)?.trim() || null;
  const implied = [own("bug"), own("mode")].find((name) => Object.hasOwn(LESSONS, name ?? ""));
  const lessonName = own("lesson") ?? (own("puzzle") === null ? (implied ?? "walkthrough") : null);
  const lesson = lessonName === null ? null : oneOf("lesson", lessonName, Object.keys(LESSONS));
  const preset = lesson ? LESSONS[lesson].attributes : {};
  const get = (/** @type {string} */ name) => own(name) ?? preset[name] ?? DEFAULTS[name] ?? "";
  const keepsLesson = RUN_ATTRIBUTES.every(
    (name) => get(name) === (preset[name] ?? DEFAULTS[name] ?? ""),
  );
  const framesFrom = keepsLesson && !authorFrames.length ? lesson : null;

  const mode = oneOf("mode", get("mode"), /** @type {const} */ (["step", "race", "predict"]));
  const names = mode === "race" ? wordsOf(own("strategy") ?? STRATEGIES.join()) : [get("strategy")];
  const strategies = [...new Set(names.map((name) => oneOf("strategy", name, STRATEGIES)))];
  if (!strategies.length || strategies.length < names.length) refuse("error.race", get("strategy"));
  // Switching one run to a race should give a race, so a lone strategy gets a rival.
  if (mode === "race" && strategies.length === 1) {
    strategies.push(strategies[0] === "backtracking" ? "mrv" : "backtracking");
  }

  const step = get("step") ? readStep(get("step")) : null;
  if (Number.isNaN(step)) refuse("error.step", get("step"));
  const speed = get("speed") === "max" ? Infinity : Number(get("speed") || 2);
  if (!(speed > 0)) refuse("error.speed", get("speed"));
  const panels = wordsOf(attribute("panels") ?? preset.panels ?? "code");

  return {
    plan: {
      puzzle: get("puzzle"),
      strategies,
      find: oneOf("find", get("find"), /** @type {const} */ (["first", "all"])),
      box: get("box") || undefined,
      bug: get("bug") ? oneOf("bug", get("bug"), BUGS) : null,
      mode,
      range: readRange(get("range")) ?? refuse("error.range", get("range")),
      frames: mode === "predict" ? [] : framesFrom ? LESSONS[framesFrom].frames : authorFrames,
    },
    lesson: framesFrom,
    language: oneOf("language", get("language"), Object.keys(LANGUAGES)),
    panels: panels.map((panel) => oneOf("panel", panel, PANELS)),
    step,
    speed,
    loop: isSet(attribute("loop")),
    theme: oneOf("theme", get("theme"), /** @type {const} */ (["auto", "light", "dark"])),
    version: own("version"),
  };
}

/**
 * Templating tools often write a flag that is off as "false".
 * @param {string | null} value
 */
export function isSet(value) {
  return value !== null && value !== "false";
}

/** @param {string} text */
function wordsOf(text) {
  return text.split(/[\s,]+/).filter(Boolean);
}

/**
 * @param {string} text
 * @returns {[number, number] | null}
 */
function readRange(text) {
  if (!text) return [0, Infinity];
  const ends = text.length < 80 ? text.split(/\s*(?:-|–|\.\.)\s*|\s+/) : [];
  const [first, last] = ends.map((end, at) => (end ? readStep(end) : at && Infinity));
  return ends.length === 2 && first <= last ? [first, last] : null;
}
