// Finds what to run and how to give it a board, by trying the likely ways for a moment each.
import { warmUpFor } from "../engine/recording.js";
import { SCRIPT, isSolver } from "./entries.js";
import { argumentFeeds, inputFeeds, ownFeeds, variableFeeds } from "./feeds.js";
import { Trouble } from "./line.js";
import { outcomeOf } from "./program.js";

/**
 * @import { Puzzle } from "../engine.js"
 * @import { CallGraph, Entry } from "./entries.js"
 * @import { Feed } from "./feeds.js"
 * @import { Program, Setup } from "./program.js"
 * @import { Outline } from "./protocol.js"
 *
 * @typedef {{ entries: Entry[], feeds: Feed[] }} Choices
 */

const TRIAL_MS = 700;
const TRIAL_CHANGES = 3000;
const PATIENCE_MS = 3000;
const MOST_OWN_BOARDS = 8;

/** How well a trial went. */
const [FAILED, RAN, HUNG, CHANGED, SOLVED] = [0, 1, 2, 3, 4];

/**
 * @param {Outline} outline
 * @param {CallGraph} graph
 * @returns {Choices}
 */
export function choicesIn(outline, graph) {
  const inputs = outline.readsInput ? inputFeeds(outline) : [];
  const feeds = [
    ...ownFeeds(outline).slice(0, MOST_OWN_BOARDS),
    ...argumentFeeds(outline),
    ...variableFeeds(outline),
    ...inputs,
  ];
  return { entries: [SCRIPT, ...graph.entries], feeds };
}

/**
 * @param {Entry} entry
 * @param {Feed[]} feeds
 */
export function feedsFor(entry, feeds) {
  const kinds =
    entry === SCRIPT
      ? ["own", "input"]
      : entry.takesBoard
        ? ["own", "argument"]
        : ["own", "variable"];
  const suited = feeds.filter(({ kind }) => kinds.includes(kind));
  // A judge passes characters, and a program that needs anything else fails there.
  const isJudged =
    entry.call(0)?.isJudged && suited.find(({ kind }) => kind === "argument")?.id === "rows:.";
  return isJudged ? suited.filter(({ kind, id }) => kind === "own" || id === "rows:.") : suited;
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

/**
 * @param {Program} program
 * @param {Choices & { readsInput: boolean }} choices
 * @param {{ puzzle: Puzzle, isChosen: boolean, entry: string | null, feed: string | null }} wish
 * @param {AbortSignal} signal
 * @returns {Promise<Setup & { isSettled?: boolean }>} Settled if it solves, or would fail on any puzzle.
 */
export async function discover(program, choices, wish, signal) {
  const entries = narrowed(choices.entries, wish.entry);
  const fits = (/** @type {Feed} */ { own }) =>
    !own || !wish.isChosen || own.size === wish.puzzle.size;
  const feeds = narrowed(choices.feeds.filter(fits), wish.feed);
  const warmUp = warmUpFor(wish.puzzle);
  let spentMs = 0;

  /** @param {Setup} setup */
  async function attempt(setup) {
    const own = setup.feed?.own;
    const isAsWritten = own !== undefined && setup.entry === SCRIPT;
    // A script may work only on its own board, so there a first change is enough.
    const limit = isAsWritten ? 1 : TRIAL_CHANGES;
    const puzzle = !own ? warmUp : isAsWritten ? own : warmUpFor(own);
    const take = await program.run(
      setup,
      puzzle,
      { ms: TRIAL_MS, limit, stopsAtLimit: true },
      signal,
    );
    const { length, failure, ending } = take;
    const isSolved = outcomeOf(take) === "solved" || (isAsWritten && length > 0);
    const digs = !isSolved && take.changes(1)[0]?.digit === 0;
    // A script's own boards are few, and each gets its turn.
    if (!isAsWritten) spentMs += take.ms;
    take.free();
    signal.throwIfAborted();
    const score = isSolved
      ? SOLVED
      : length
        ? CHANGED
        : failure
          ? FAILED
          : ending.stop === "finished"
            ? RAN
            : HUNG;
    return { setup, score, failure, digs };
  }

  /** @param {Entry} entry */
  async function bestWayInto(entry) {
    const suited = feedsFor(entry, feeds);
    // A script is run even with no board, since its own errors are the learner's to see.
    const ways = entry === SCRIPT && !suited.length && !wish.feed ? [null] : suited;
    let best;
    for (const feed of ways) {
      // A script that seems to hang may be at work on another of its boards.
      if (best?.score === HUNG && entry === SCRIPT && !feed?.own) break;
      const trial = await attempt({ entry, feed });
      if (!best || trial.score > Math.max(best.score, RAN)) best = trial;
      if (best.score === SOLVED || spentMs > PATIENCE_MS) break;
    }
    return best;
  }

  let best;
  for (const entry of entries) {
    // A helper that works would hide the fault of the function that calls it.
    if (
      best &&
      best.score >= CHANGED &&
      best.setup.entry.reaches.has(entry.id.split(".").at(-1) ?? "")
    )
      continue;
    const trial = await bestWayInto(entry);
    if (!trial) continue;
    const { score, failure, setup, digs } = trial;
    // One that starts by erasing a given makes puzzles, unless its name says that it solves them.
    if (digs && entry !== SCRIPT && !wish.entry && !isSolver(entry.call(0)?.name ?? "")) continue;
    const lacksPackage = failure?.cause === "package" && !failure.text.startsWith(".");
    const isOwnDoing = entry === SCRIPT && !choices.readsInput && failure;
    if (score === SOLVED || lacksPackage || isOwnDoing)
      return { ...setup, isSettled: score === SOLVED || lacksPackage };
    // With nothing to choose by, the likeliest function's error says more than a script's silence.
    const isIdleScript = best?.setup.entry === SCRIPT && best.score < HUNG;
    if (!best || isIdleScript || (score >= CHANGED && best.score < CHANGED && !best.failure))
      best = trial;
    if (spentMs > PATIENCE_MS) break;
  }
  return best?.setup ?? { entry: entries[0], feed: feeds[0] ?? null };
}
