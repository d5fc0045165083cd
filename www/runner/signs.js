// What a program's text hints at. A hint can spare a program a fault, and never gives it one.
import { distance } from "fastest-levenshtein";

/** `count += 1`, `solutions.append(…)`, or a copy that is added to a list. */
const TALLIES = [
  /(sol|count|found|total)\w{0,20}(\[0\])? *(\+= *1\b|\+\+)|\+\+[\w.]{0,20}(sol|count|found|total)/i,
  /(sol|answer)\w{0,20}\.(append|push|add)\(/i,
  /\.(append|push)\(.{0,40}(copy|clone|\[:\]|slice\(\))/i,
];
const DRAWS_LOTS = /random\w{0,20}(\.\w+)?\(|\b(shuffle|randint|randrange|choices?)\(/i;
const LOCAL_SEARCH = /fitness|anneal|temperature|population|mutation|min.?conflict|hill.?climb/i;
/** A generator fills its diagonal boxes first, and has no rule about them. */
const VARIANT = /(?<!fill.{0,9})diagonal(?!.{0,9}(box|block))|killer|knight|jigsaw|thermo/i;

/** @typedef {(source: string) => boolean} Sign */

/** @type {Sign} Searching on from a solution, it may be counting or collecting them. */
export const mayTallySolutions = (source) => TALLIES.some((tally) => tally.test(source));

/** @type {Sign} A loop that changes nothing may yet end, by luck. */
export const drawsLots = (source) => DRAWS_LOTS.test(source);

/** @type {Sign} It fills the board first, and then mends it by chance. */
export const searchesByChance = (source) => drawsLots(source) && LOCAL_SEARCH.test(source);

/** @type {Sign} */
export const mayHaveMoreRules = (source) => VARIANT.test(source);

/** @type {Sign} It has a class in the style of Python 2, whose `/` gave a whole number. */
export const mayDivideAsPython2 = (source) =>
  /^class \w+\(object\)/m.test(source) && !source.includes("//");

/** @type {(name: string, source: string) => boolean} */
export const isSetByDriver = (name, source) =>
  new RegExp(`^${name} *=|global .*\\b${name}\\b|^if __name__[^]*\\b${name} *=`, "m").test(source);

/**
 * Whether a missing name is used as another script's would be: as a constant or a function, for its
 * functions, with `new`, or handed to a wrapper.
 * @param {string} name
 * @param {string} source
 */
export function mayBeBorrowed(name, source) {
  const isUsed = (/** @type {string} */ pattern) => new RegExp(pattern).test(source);
  const members = source.matchAll(new RegExp(`\\b${name}\\.(\\w+)\\(`, "g"));
  const called = Array.from(members, ([, member]) => member);
  // `math.floor` and `bord.map` are slips of the pen.
  if (called.length) return called.some((member) => !(member in Math || member in []));
  if (isUsed(`new ${name}\\b|\\}\\)?\\([\\w, ]*\\b${name}\\b`)) return true;
  const isConstant = /^[A-Z][A-Z_\d]+$/.test(name);
  return (isConstant || isUsed(`\\b${name}\\(`)) && !isNearlyDeclared(name, source);
}

/** @type {(name: string, source: string) => boolean} One letter in four may be wrong. */
function isNearlyDeclared(name, source) {
  const declared = source.matchAll(/\b(?:let|const|var|function|class) +(\w+)/g);
  return [...declared].some(
    ([, other]) => distance(name.toLowerCase(), other.toLowerCase()) <= name.length / 4,
  );
}
