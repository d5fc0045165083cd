// The language of every listing on the page.
import { move, place } from "./place.js";
import { shelf } from "./shelf/index.js";

/** Empty until the user or a link has picked one. */
export const pageLanguage = () => place.language || shelf.language;

/** @param {string} language */
export function pickLanguage(language) {
  if (language === pageLanguage()) return;
  shelf.language = language;
  move({ language: "" });
}
