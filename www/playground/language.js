// The language of every listing on the page.
import { chooseViewOption, move, place } from "./place.js";
import { VIEW_OPTIONS } from "./settings.js";
import { shelf } from "./shelf/index.js";

/** Empty until the user or a link has picked one. */
export const pageLanguage = () => place.language || shelf.language;

/** @param {string} language */
function pickLanguage(language) {
  if (language === pageLanguage()) return;
  shelf.language = language;
  move({ language: "" });
}

/**
 * Listeners for a widget with a built-in listing. Its language is the whole page's, and its view options are its own.
 * @param {string} widget A lesson, or "own".
 * @returns {import("./ui/stepper.jsx").Listeners}
 */
export const listenersFor = (widget) => ({
  choose(name, value) {
    if (name === "language") pickLanguage(value);
    else if (VIEW_OPTIONS.includes(name)) chooseViewOption(widget, name, value);
  },
});
