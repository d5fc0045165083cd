// The figure that the author is putting together.
import { eventOrderVersion } from "../../engine.js";
import { packPuzzle } from "../formats/puzzle.js";
import { hasFrames, lessonAttributes, lessonRun } from "../lessons.js";
import { DEFAULT_SETTINGS } from "../settings.js";
import { state } from "../store.js";

export const draft = {
  /** Empty for the user's own puzzle. */
  lesson: "",
  /** @type {string | null} Null for those of the lesson, or of the user's own run. */
  panels: null,
  theme: "auto",
  step: "",
  from: "",
  to: "",
  speed: "",
  autoplay: false,
  loop: false,
  /** The preview drops its captions, so that the author can reach the steps between them. */
  stepsFreely: false,
  /** What the preview says is wrong, if anything. */
  fault: "",
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export const watchDraft = (watcher) => void watchers.push(watcher);

/** @param {Partial<typeof draft>} change */
export function revise(change) {
  Object.assign(draft, change);
  for (const watcher of watchers) watcher();
}

/** The puzzle and the settings that the figure runs. */
export const draftRun = () => (draft.lesson ? lessonRun(draft.lesson) : state);

export const draftPanels = () => draft.panels ?? draftRun().settings.panels;

export const takesCaptions = () => !draft.lesson && state.settings.mode !== "predict";

export const isCaptioned = () =>
  takesCaptions() ? state.captions.length > 0 : hasFrames(draft.lesson);

/**
 * The figure, with no attribute that only repeats a default.
 * @returns {import("../../embed/query.js").Figure}
 */
export function draftFigure() {
  const { lesson, theme, from, to } = draft;
  const { settings } = draftRun();
  /** @type {Record<string, string>} */
  const defaults = { ...DEFAULT_SETTINGS, theme: "auto", ...(lesson && settings) };
  const all = {
    ...(lesson ? lessonAttributes(lesson) : { ...packPuzzle(state.puzzle), ...settings }),
    panels: draftPanels(),
    language: state.language,
    theme,
    range: !lesson && (from || to) ? `${from || 0}-${to}` : "",
    step: draft.step,
    ...(draft.speed && { speed: draft.speed }),
  };
  const written = Object.entries(all).filter(([name, value]) => value !== (defaults[name] ?? ""));
  const flags = /** @type {const} */ (["autoplay", "loop"])
    .filter((name) => draft[name])
    .map((name) => [name, ""]);
  return {
    attributes: Object.fromEntries([
      ...written,
      ...flags,
      ["version", String(eventOrderVersion())],
    ]),
    captions: takesCaptions() ? state.captions : [],
  };
}
