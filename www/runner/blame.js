// Whether what went wrong is the program's doing, or may come from how it was called.
import { SCRIPT, isSolver } from "./entries.js";
import { outcomeOf } from "./program.js";

/**
 * @import { Judged } from "../engine/recording.js"
 * @import { CallGraph } from "./entries.js"
 * @import { Setup } from "./program.js"
 * @import { Failure, Outline } from "./protocol.js"
 * @import { Take } from "./take.js"
 *
 * @typedef {Setup & { source: string, outline: Outline, graph: CallGraph }} Case
 * @typedef {Judged & { doubt?: "unsure" | "chance" | "variant" }} Tempered It would be a fault but for its doubt.
 */

/** What one attempt or one pass shows, even in a sound program. */
const GIVING_UP = ["no-retry", "never-guesses", "digit-skipped", "stops-early"];
/** Errors that a board of the wrong type doesn't cause. */
const SLIP =
  /^(Name|Reference|UnboundLocal|Index|Recursion|Range|Internal|ZeroDivision)Error|\bfloat\b|\bconst|readonly|undefined|positional argument/;
const WANTS_TEXT =
  /\.(split|replace|trim|match)\w* is not a function|'list' object has no attribute '(split|replace|strip)/;
const WANTS_OBJECT = /is not a function|has no attribute|is not callable/;
const WANTS_PAGE = /^ReferenceError.* (document|window|\$)( |$)/;
/** `count += 1`, `solutions.append(…)`, or a copy that is added to a list. */
const TALLIES = [
  /(sol|count|found|total)\w{0,20}(\[0\])? *(\+= *1\b|\+\+)|\+\+[\w.]{0,20}(sol|count|found|total)/i,
  /(sol|answer)\w{0,20}\.(append|push|add)\(/i,
  /\.(append|push)\(.{0,40}(copy|clone|\[:\]|slice\(\))/i,
];
const DRAWS_LOTS = /random\w*(\.\w+)?\(|\b(shuffle|randint|randrange|choices?)\(/i;
/** The words of searches that fill the board first, and then mend it by chance. */
const LOCAL_SEARCH = /fitness|anneal|temperature|population|mutation|min.?conflict|hill.?climb/i;
/** The words of puzzles with more rules. A generator fills its diagonal boxes first, and has none. */
const VARIANT = /(?<!fill.{0,9})diagonal(?!.{0,9}(box|block))|killer|knight|jigsaw|thermo/i;
/** What is a mistake in any kind of search. */
const NEVER_CHANCE = ["error", "given-changed", "result-lost"];
/** The second form is WebKit's. */
const MISSING_NAME = /^ReferenceError: (?:(\w+) is not defined|Can't find variable: (\w+))/;

/**
 * Whether a program that searches on from a solution may be counting or collecting them.
 * @param {string} source
 */
export const mayTallySolutions = (source) => TALLIES.some((tally) => tally.test(source));

/**
 * Whether a loop that changes nothing may yet end, by luck.
 * @param {string} source
 */
export const drawsLots = (source) => DRAWS_LOTS.test(source);

/**
 * Whether an error is what Python 3 makes of an index that is divided with `/`, in a class of Python 2's style.
 * @type {(failure: Failure, source: string) => boolean}
 */
export const dividesAsPython2 = ({ text }, source) =>
  /^TypeError.*\bfloat\b/.test(text) &&
  /^class \w+\(object\)/m.test(source) &&
  !source.includes("//");

/**
 * The name that a JavaScript error says is missing, unless a web page would supply it.
 * @param {string} text
 */
export function nameMissedIn(text) {
  return WANTS_PAGE.test(text) ? undefined : MISSING_NAME.exec(text)?.slice(1).find(Boolean);
}

/**
 * Whether a name is used as another script's is: as a constant, for its functions, with `new`, or handed
 * to a wrapper.
 * @param {string} name
 * @param {string} source
 */
function isUsedAsLibrary(name, source) {
  if (/^[A-Z][A-Z_\d]+$/.test(name)) return !new RegExp(`\\b${name} *=[^=]`, "i").test(source);
  const members = source.matchAll(new RegExp(`\\b${name}\\.(\\w+)\\(`, "g"));
  const called = Array.from(members, ([, member]) => member);
  // `math.floor` and `bord.map` are slips of the pen.
  if (called.length) return called.some((member) => !(member in Math || member in []));
  return new RegExp(`new ${name}\\b|\\}\\)?\\([\\w, ]*\\b${name}\\b`).test(source);
}

/**
 * Whether the program's text says how it is called, so that little or nothing was guessed.
 * @param {Take} take
 * @param {Case} about
 * @returns {"stated" | "plain" | null} Plain is a solver that takes rows, and nothing else.
 */
function groundsFor({ job }, { entry, feed, source, outline }) {
  const call = job?.call;
  if (!call) return outline.readsInput ? null : "stated";
  const isOwn = feed?.kind === "own";
  if (call.isJudged && (isOwn || feed?.id === "rows:.")) return "stated";
  const takesMore = call.args.length > 1 || Boolean(call.ownerArgs?.length);
  if (takesMore || !isSolver(call.name) || (outline.readsInput && !call.isJudged)) return null;
  // One that takes no board may rely on what its driver would have set up.
  if (isOwn) return entry.takesBoard ? "plain" : null;
  const board = outline.routines.find(({ name }) => name === call.name)?.params[0];
  const pairs = source.matchAll(/(?<![\w$])([\w$]+)\[[^[\]]*\]\[/g);
  const indexesRows = [...pairs].some(([, indexed]) => indexed === board);
  return feed?.id.startsWith("rows:") && indexesRows ? "plain" : null;
}

/**
 * Whether a run's error may be for want of something that the program's own caller supplies.
 * @param {Take} take
 * @param {Case} about
 */
export function mayBeCalledWrongly(take, about) {
  const { failure, length, job } = take;
  if (failure?.cause !== "thrown") return false;
  const { text } = failure;
  if (WANTS_PAGE.test(text) || (about.entry.isGuessed && WANTS_OBJECT.test(text))) return true;
  // With no board in sight, it may be one of a page's scripts, and the name another's.
  if (!about.feed && text.startsWith("ReferenceError")) return true;
  const missed = nameMissedIn(text);
  if (missed && isUsedAsLibrary(missed, about.source)) return true;
  // The driver was left out, and with it what it sets.
  const [, name] = /^NameError: name '(\w+)'/.exec(text) ?? [];
  if (name) return Boolean(job?.call) && isSetByDriver(name, about.source);
  if (take.isAfterPrompt && !MISSING_NAME.test(text)) return true;
  if (length > 0 || text.startsWith("UnboundLocalError")) return false;
  if (about.feed?.kind === "argument" && WANTS_TEXT.test(text)) return true;
  const grounds = groundsFor(take, about);
  return grounds === "plain" ? !SLIP.test(text) : !grounds;
}

/** @type {(name: string, source: string) => boolean} */
const isSetByDriver = (name, source) =>
  new RegExp(`^${name} *=|global .*\\b${name}\\b|^if __name__[^]*\\b${name} *=`, "m").test(source);

/**
 * Whether a run begins with a digit that is new to its row and its column, in an empty cell.
 * @param {Take} take
 */
function beginsSensibly(take) {
  const { size, cells } = take.puzzle;
  const [first] = take.changes(1);
  if (!first?.digit || cells[first.row * size + first.col]) return false;
  const isInLine = (/** @type {number} */ at) =>
    Math.floor(at / size) === first.row || at % size === first.col;
  return !cells.some((digit, at) => digit === first.digit && isInLine(at));
}

/**
 * Whether most of the runs that did anything show that the board was read. One may do so by luck.
 * @param {Take[]} takes
 */
function readsItsBoard(takes) {
  const sound = takes.filter((take) => beginsSensibly(take) || outcomeOf(take) === "solved");
  return sound.length > takes.filter((take) => take.length && !sound.includes(take)).length;
}

/**
 * Whether the function that is run may be one attempt or one pass of a larger search.
 * @param {string} name
 * @param {Case} about
 */
function mayBePart(name, { entry, outline, graph }) {
  const searches = graph.recursive.filter(isSolver);
  const isReached = (/** @type {string} */ one) => one === name || entry.reaches.has(one);
  return (
    outline.repeated.includes(name) ||
    (entry !== SCRIPT && searches.length > 0 && !graph.recursive.some(isReached))
  );
}

/**
 * Makes a note of each fault that rests on a guess which no run bore out, or may be bad luck
 * or another rule.
 * @param {Judged[]} judged
 * @param {Take[]} takes
 * @param {Case} about
 * @returns {Tempered[]}
 */
export function tempered(judged, takes, about) {
  if (!judged.some(({ severity }) => severity === "fault")) return judged;
  const [first] = takes;
  // A program that reads its board well may still lack a right size, or what its page sets up.
  const isMadeUp = about.entry.guessesNumbers || about.feed?.kind === "variable";
  const isGuess = isMadeUp || (!groundsFor(first, about) && !readsItsBoard(takes));
  const isPart = mayBePart(first.job?.call?.name ?? "", about);
  const isByChance = drawsLots(about.source) && LOCAL_SEARCH.test(about.source);
  return judged.map((one) => {
    if (one.severity !== "fault") return one;
    if (isByChance && !NEVER_CHANCE.includes(one.kind))
      return { ...one, severity: "note", doubt: "chance" };
    if (GIVING_UP.includes(one.kind) && VARIANT.test(about.source))
      return { ...one, severity: "note", doubt: "variant" };
    // No board brings about a misspelt name.
    const isNamed = /^(Name|UnboundLocal)Error/.test(takes[one.run].failure?.text ?? "");
    const isUnsure = (isGuess && !isNamed) || (isPart && GIVING_UP.includes(one.kind));
    return isUnsure ? { ...one, severity: "note", doubt: "unsure" } : one;
  });
}
