// What all the widgets of a page have in common: the build, and the wording.
import { refusal } from "../engine/arguments.js";
import { Words } from "../wording/words.js";
import { Registry } from "../model/registry.js";

/** @import { Strings } from "../wording/words.js" */

/** @type {Registry} */
export let registry;
/** @type {Strings} */
let overrides = {};
/** @type {Record<string, Strings>} By language tag. */
const translations = {};
/** @type {Record<string, Words>} For each of those, and for none, as they are asked for. */
let shared = {};
/** @type {Set<() => void>} Each is called when the build or the wording has changed. */
export const watchers = new Set();

/**
 * Takes a build in place of the one in use, if it ranks higher.
 * @param {import("../model/registry.js").Build} build
 */
export function offer(build) {
  if (registry && build.rank <= registry.rank) return;
  registry = new Registry(build);
  setStrings(overrides);
}

/** @param {Strings} strings Checked already. */
export function setStrings(strings) {
  overrides = strings;
  shared = {};
  for (const watcher of watchers) watcher();
}

/** @param {Strings} strings Checked already. */
export function addTranslation(strings) {
  translations[strings.locale ?? "en"] = strings;
  setStrings(overrides);
}

/**
 * The closest translation to the language that an element is in, or "" if there is none.
 * @param {Element} host
 */
export const localeOf = (host) =>
  Object.keys(translations)
    .sort()
    .findLast((tag) => host.matches(`:lang(${tag})`)) ?? "";

/** @type {(own?: Strings | null, locale?: string) => Registry["strings"]} */
export const tableWith = (own, locale = "") => ({
  ...registry.strings,
  ...translations[locale],
  ...overrides,
  ...own,
});

/** @type {(own: Strings | null, locale: string) => Words} */
export const wordsWith = (own, locale) =>
  own ? new Words(tableWith(own, locale)) : (shared[locale] ??= new Words(tableWith(own, locale)));

/**
 * @param {Strings} strings
 * @returns {Strings} A copy.
 */
export function checked(strings) {
  if (typeof strings !== "object" || !strings) throw refusal("strings", "an object", strings);
  for (const [key, text] of Object.entries(strings)) {
    // One translation serves every build.
    const isElsewhere = (registry.whole ?? registry.addOn)?.topics.includes(key.split(".")[0]);
    if (!Object.hasOwn(registry.strings, key) && !isElsewhere)
      throw refusal("A key of strings", "in the wording table", key);
    if (typeof text !== "string") throw refusal(`strings["${key}"]`, "text", text);
  }
  try {
    Intl.getCanonicalLocales(strings.locale);
  } catch {
    throw refusal("strings.locale", "a language tag", strings.locale);
  }
  return { ...strings };
}
