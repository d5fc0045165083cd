// The code that a widget shows: the author's, or a built-in program.
import { authorListing } from "../listings/author.js";
import { cutListing } from "../listings/cut.js";
import { can } from "../tracks/track.js";

/**
 * @import { Choice, Language, Listing } from "../listings/cut.js"
 * @import { Settings } from "./settings.js"
 * @import { WidgetInput } from "./model.js"
 *
 * @typedef {object} Code
 * @property {Listing} listing
 * @property {{ name: string, title: string }} language
 * @property {{ name: string, title: string }[]} languages Those that the reader can choose from.
 * @property {string[]} faults
 * @property {string} [text] The author's.
 * @property {Choice} [choice] The built-in one's.
 */

/** @type {WeakMap<Language, Record<string, Listing>>} Widgets that show the same code share it. */
const listings = new WeakMap();

/**
 * @param {Settings} settings
 * @param {WidgetInput} input
 * @param {number} size
 * @returns {Code | null} Null in a mode that runs no listing.
 */
export function codeOf(settings, input, size) {
  const { registry, words, code, attribute } = input;
  const { mode, strategies, find, pick, bug } = settings.plan;
  if (!can(registry.modes[mode].Track, ["trace"])) return null;
  const name = settings.language;
  if (code?.text.trim()) {
    const isNamed = Boolean(attribute("language"));
    const language = { name, title: isNamed ? (registry.languages[name]?.title ?? name) : "" };
    const colour = (/** @type {typeof code} */ one) => registry.colour(one, isNamed ? name : "");
    const { listing, faults } = authorListing(code, settings, colour, words);
    return { listing, faults, language, languages: [language], text: code.text };
  }
  const languages = Object.values(registry.languages);
  const language = registry.languages[name] ?? languages[0];
  const choice = { strategy: strategies[0], find, pick, bug, size };
  const cut = listings.get(language) ?? {};
  listings.set(language, cut);
  const listing = (cut[JSON.stringify(choice)] ??= cutListing(language, choice));
  const isWanted = (settings.lines || settings.names) && !code?.fault && !input.isArriving;
  return {
    listing,
    faults: isWanted ? [words.say("listing.none")] : [],
    language,
    languages,
    choice,
  };
}
