// Lists the ways to run a program, the likeliest first, with how much of each the program states.
// The judge tries them and picks one: see src/judge/ways.rs.
import { Trouble } from "./connection.js";
import { SCRIPT } from "./entries.js";
import { argumentFeeds, inputFeeds, ownFeeds, variableFeeds } from "./feeds.js";

/**
 * @import { Way } from "../engine/recording.js"
 * @import { CallGraph, Entry } from "./entries.js"
 * @import { RunOptions } from "./examine.js"
 * @import { Feed } from "./feeds.js"
 * @import { Outline } from "./protocol.js"
 *
 * @typedef {{ entry: Entry, feed: Feed | null }} Setup What is run, and how it gets its board.
 * @typedef {{ entries: Entry[], feeds: Feed[] }} Choices
 * @typedef {{ ways: Way[], setups: Setup[], choices?: Choices }} Ways One setup for each way.
 */

const MOST_OWN_BOARDS = 8;
/** What an online judge passes to a `solveSudoku` that compares its cells with ".". */
const JUDGES_FEED = "rows:.";
/** A `solveSudoku` that takes one of these was not written for a judge. */
const NOT_ROWS = /^(string|strings|flat|text):/;

/**
 * @param {Entry} entry
 * @param {Feed[]} feeds
 */
export function feedsFor(entry, feeds) {
  const other = entry === SCRIPT ? "input" : entry.takesBoard ? "argument" : "variable";
  const suited = feeds.filter(({ kind }) => kind === "own" || kind === other);
  if (!entry.isJudges || suited.find(({ kind }) => kind === other)?.id !== JUDGES_FEED)
    return suited;
  return suited.filter(({ kind, id }) => kind === "own" || id === JUDGES_FEED || NOT_ROWS.test(id));
}

/**
 * The one way to run a program that can't be parsed.
 * @param {RunOptions} options
 * @returns {Ways}
 */
export function asScript({ puzzle: { size } }) {
  const board = {
    hasBoard: false,
    takesBoard: false,
    isJudged: false,
    hasMadeUpArgument: false,
    size,
    own: null,
  };
  return {
    ways: [{ entry: 0, feed: 0, callers: [], stated: "all", isScript: true, ...board }],
    setups: [],
  };
}

/**
 * @param {{ outline: Outline, graph: CallGraph }} program
 * @param {RunOptions} options
 * @returns {Ways}
 */
export function waysInto({ outline, graph }, options) {
  const choices = {
    entries: [SCRIPT, ...graph.entries],
    feeds: [
      ...ownFeeds(outline).slice(0, MOST_OWN_BOARDS),
      ...argumentFeeds(outline),
      ...variableFeeds(outline),
      ...(outline.readsInput ? inputFeeds(outline) : []),
    ],
  };
  const entries = narrowed(choices.entries, options.entry);
  const feeds = narrowed(choices.feeds, options.feed);
  const sizes = [...new Set([options.puzzle.size, ...sizesIn(outline)])];
  const startsAny = choices.entries.some((entry) => graph.calls(SCRIPT, entry));
  const listed = entries.flatMap((entry, number) => {
    const suited = feedsFor(entry, feeds);
    // A script is run even with no board, since its own errors are the learner's to see.
    const tried = entry === SCRIPT && !suited.length && !options.feed ? [null] : suited;
    const callers = [...entries.keys()].filter((at) => graph.calls(entries[at], entry));
    const isEntryStated =
      Boolean(options.entry) ||
      (entry === SCRIPT ? graph.hasDriver || (!suited.length && startsAny) : entry.isJudges);
    return tried.flatMap((feed) =>
      (feed?.own ? [feed.own.size] : feed ? sizes : sizes.slice(0, 1)).map((size) => {
        const isJudged = entry.isJudges && size === 9 && Boolean(feed?.isJudges);
        const isFeedStated = options.feed
          ? size === sizes.at(-1) || Boolean(feed?.own)
          : entry === SCRIPT
            ? !outline.readsInput
            : isJudged && (feed === tried[0] || Boolean(feed?.own));
        /** @type {Way} */
        const way = {
          entry: number,
          feed: feed ? feeds.indexOf(feed) : 0,
          callers,
          stated: !isEntryStated ? "nothing" : isFeedStated ? "all" : "entry",
          isScript: entry === SCRIPT,
          isJudged,
          hasBoard: feed !== null,
          takesBoard: entry === SCRIPT ? feed !== null : entry.takesBoard,
          hasMadeUpArgument: entry.hasMadeUpArgument,
          size,
          own: feed?.own ? [...feed.own.cells] : null,
        };
        return { way, setup: { entry, feed } };
      }),
    );
  });
  if (!listed.length) throw new Trouble("choice", options.feed ?? options.entry ?? "");
  return { ways: listed.map(({ way }) => way), setups: listed.map(({ setup }) => setup), choices };
}

/**
 * The sizes of board that a program's numbers suggest.
 * @param {Outline} outline
 */
function sizesIn({ numbers }) {
  const others = [4, 6, 16].filter((size) => numbers.includes(size));
  return numbers.includes(9) || numbers.includes(81) ? [9] : [...others, 9];
}

/**
 * @template {{ id: string }} T
 * @param {T[]} choices
 * @param {string | null} id
 */
function narrowed(choices, id) {
  const chosen = choices.filter((one) => !id || one.id === id);
  if (id && !chosen.length) throw new Trouble("choice", id);
  return chosen;
}
