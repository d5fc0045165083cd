// The options that every build has. A feature declares its own, and attributes.js lists them all.

/**
 * @typedef {keyof typeof OPTIONS} Name
 *
 * @typedef {object} Option An attribute of the element.
 * @property {string} usual What it stands for when it is left out.
 * @property {true} [isFlag] It is on when it is there, and its value is then read as "true".
 * @property {true} [ofRun] It decides which events are on show.
 * @property {string[]} [choices] Any other value is refused.
 * @property {string} [description] For editors, through the custom-elements manifest.
 */

/** @satisfies {Record<string, Option>} */
export const OPTIONS = {
  lesson: { usual: "" },
  version: { usual: "" },
  puzzle: { usual: "", ofRun: true },
  strategy: { usual: "backtracking", ofRun: true },
  pick: { usual: "first", ofRun: true },
  find: { usual: "first", ofRun: true },
  box: { usual: "", ofRun: true },
  bug: { usual: "", ofRun: true },
  mode: { usual: "step", ofRun: true },
  range: { usual: "", ofRun: true },
  language: { usual: "python" },
  panels: { usual: "code" },
  tab: { usual: "" },
  step: { usual: "" },
  speed: { usual: "2" },
  theme: { usual: "auto" },
  origin: { usual: "0" },
  listing: { usual: "" },
  lines: { usual: "" },
  names: { usual: "" },
  autoplay: { usual: "false", isFlag: true },
  loop: { usual: "false", isFlag: true },
};

export const RUN_OPTIONS = /** @type {Name[]} */ (Object.keys(OPTIONS)).filter(
  (name) => "ofRun" in OPTIONS[name],
);

/** Each value, with its title in a menu. Those of the other options come from the features. */
export const FINDS = { first: "The first solution", all: "Every solution" };
export const PICKS = { first: "The first empty cell", fewest: "The smallest domain (MRV)" };
export const THEMES = { auto: "Automatic", light: "Light", dark: "Dark" };

/**
 * An option's text, or null where it counts as left out.
 * @param {string} name
 * @param {string | null | undefined} text
 * @param {Option} [option]
 */
export function tidy(name, text, option = Object(OPTIONS)[name]) {
  // A puzzle's blanks may be spaces, and for a list or a flag an empty text says something.
  const isKept = name === "puzzle" || name === "panels" || option?.isFlag;
  return (isKept ? text : text?.trim() || null) ?? null;
}
