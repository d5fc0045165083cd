// The values that the element's attributes take, each with its title.
import { Registry } from "../element/registry.js";
import { ALL } from "../entries/all.js";

export { FINDS, PICKS, THEMES } from "../options/schema.js";
export { LANGUAGES } from "../listings/index.js";

export const registry = new Registry(ALL);

/**
 * @template T
 * @param {Record<string, T>} choices
 * @param {(choice: T) => string | undefined} titleOf
 */
const titles = (choices, titleOf) =>
  Object.fromEntries(Object.entries(choices).map(([name, one]) => [name, titleOf(one) ?? name]));

export const STRATEGIES = titles(registry.strategies, ({ name, words }) => words[name]);
/** @param {string} strategy */
export const keepsDomains = (strategy) => Boolean(registry.strategies[strategy].keepsDomains);
export const MODES = titles(registry.modes, ({ title }) => title);
export const PANELS = titles(registry.panels, ({ panel }) => panel?.title);
export const BUGS = registry.bugs;

export const SIZES = { 4: "4×4", 6: "6×6", 8: "8×8", 9: "9×9", 12: "12×12", 16: "16×16" };
