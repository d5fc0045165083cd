// The listings of every language, by its name.
import { ALL_LANGUAGES } from "../../build/listings.js";
import { cutListing, cutProgram } from "./cut.js";

export { markOf } from "./marks.js";

/** @typedef {import("./cut.js").Choice & { language: string }} Choice */

/** Each language's title. */
export const LANGUAGES = Object.fromEntries(ALL_LANGUAGES.map(({ name, title }) => [name, title]));

/** @param {Choice} choice */
export const listing = (choice) => cutListing(languageOf(choice), choice);

/**
 * @param {Choice} choice
 * @param {ArrayLike<number>} cells
 */
export const program = (choice, cells) => cutProgram(languageOf(choice), choice, cells);

/** @param {Choice} choice */
function languageOf({ language }) {
  const found = ALL_LANGUAGES.find(({ name }) => name === language);
  if (found) return found;
  const names = Object.keys(LANGUAGES).join(", ");
  throw new RangeError(`There is no listing for "${language}". Choose from ${names}.`);
}
