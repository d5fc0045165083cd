// Whether what went wrong is the program's doing, or may come from how it was called.
import { SCRIPT, isSolver } from "./entries.js";
import { outcomeOf } from "./program.js";
import { isSetByDriver, mayBeBorrowed, mayHaveMoreRules, searchesByChance } from "./signs.js";

/**
 * @import { Judged } from "../engine/recording.js"
 * @import { CallGraph } from "./entries.js"
 * @import { Setup } from "./program.js"
 * @import { Outline } from "./protocol.js"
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
/** What is a mistake in any kind of search. */
const NEVER_CHANCE = ["error", "given-changed", "result-lost"];
/** The second form is WebKit's. */
const MISSING_NAME = /^ReferenceError: (?:(\w+) is not defined|Can't find variable: (\w+))/;

/**
 * The name that a JavaScript error says is missing, unless a web page would supply it.
 * @param {string} text
 */
export function nameMissedIn(text) {
  return WANTS_PAGE.test(text) ? undefined : MISSING_NAME.exec(text)?.slice(1).find(Boolean);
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
  if (missed && mayBeBorrowed(missed, about.source)) return true;
  // The driver was left out, and with it what it sets.
  const [, name] = /^NameError: name '(\w+)'/.exec(text) ?? [];
  if (name) return Boolean(job?.call) && isSetByDriver(name, about.source);
  if (take.isAfterPrompt && !missed) return true;
  if (length > 0 || text.startsWith("UnboundLocalError")) return false;
  if (about.feed?.kind === "argument" && WANTS_TEXT.test(text)) return true;
  const grounds = groundsFor(take, about);
  return grounds === "plain" ? !SLIP.test(text) : !grounds;
}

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
  const isByChance = searchesByChance(about.source);
  return judged.map((one) => {
    if (one.severity !== "fault") return one;
    if (isByChance && !NEVER_CHANCE.includes(one.kind))
      return { ...one, severity: "note", doubt: "chance" };
    if (GIVING_UP.includes(one.kind) && mayHaveMoreRules(about.source))
      return { ...one, severity: "note", doubt: "variant" };
    // No board brings about a misspelt name.
    const isNamed = /^(Name|UnboundLocal)Error/.test(takes[one.run].failure?.text ?? "");
    const isUnsure = (isGuess && !isNamed) || (isPart && GIVING_UP.includes(one.kind));
    return isUnsure ? { ...one, severity: "note", doubt: "unsure" } : one;
  });
}
