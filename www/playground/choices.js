// The values that the element's attributes take, each with its name on this page.

export const STRATEGIES = {
  backtracking: "Backtracking",
  candidates: "Candidates",
  mrv: "Fewest first",
  propagation: "Propagation",
};

export const FINDS = { first: "The first solution", all: "Every solution" };

export const MODES = { step: "Watch", race: "Race", predict: "Predict" };

export const BUGS = {
  "no-undo": "No undo",
  "no-stop": "No stop",
  "no-retry": "No retry",
  "no-box": "No box",
};

export { LANGUAGES } from "../listings/format.js";

export const PANELS = {
  code: "Code",
  timeline: "Timeline, with captions too",
  stack: "Call stack",
  tree: "Search tree",
  stats: "Counters",
  heat: "Heat map",
  debug: "Debugger",
  why: "Why it failed",
};

export const THEMES = { auto: "Follow the page", light: "Light", dark: "Dark" };

export const SIZES = { 4: "4×4", 6: "6×6", 8: "8×8", 9: "9×9", 12: "12×12", 16: "16×16" };

/**
 * The words of a space-separated attribute.
 * @param {string} list
 */
export const words = (list) => list.split(" ").filter(Boolean);
