// The sentence that says why a step of a search happened. Every fact in it comes from the engine.
import { symbol } from "../wording/words.js";

/**
 * @import { Captions } from "../strategies/strategy.js"
 * @import { Words } from "../wording/words.js"
 * @import { PlainSearch } from "./plain-search.js"
 */

/** @type {Captions} What every strategy says alike. */
const SHARED = {
  try: (_, { say }) => say("try"),
  lock: (_, { say }) => say("lock"),
  deadend({ depth }, { say, words, track }) {
    const caller = depth && track.run.latestGuess(depth - 1);
    return caller ? say("deadend", { caller: words.cell(caller) }) : say("deadend.root");
  },
  backtrack({ depth }, { say, track, byValue }) {
    const [next] = track.run.latestGuess(depth)?.left ?? [];
    const then = next ? say("backtrack.next", { digit: symbol(next) }) : say("backtrack.spent");
    return say(byValue ? "backtrack.byValue" : "backtrack", { then });
  },
  solved: (_, { say, track: { subject, run } }) =>
    say(subject.find === "all" ? "solved.all" : "solved", { count: run.solutions }),
  exhausted: ({ solutions: count }, { say }) =>
    say(count ? "exhausted" : "exhausted.none", { count }),
};

/**
 * @param {PlainSearch} track
 * @param {Words} words
 * @param {boolean} byValue Whether the listing on show copies the board instead of erasing.
 */
export function searchCaption(track, words, byValue) {
  const { event, strategy } = track;
  if (!event) return words.say(strategy.opening ?? "start", { count: track.worstCase().empty });
  const context = { say: words.about(event), words, track, byValue };
  // Each entry takes the events of its own kind, which the types can't follow.
  const sayFrom = (/** @type {Captions} */ captions, usual = "") =>
    captions[event.kind]?.(/** @type {never} */ (event), { ...context, usual });
  const usual = sayFrom(SHARED);
  const caption = sayFrom(strategy.captions, usual) ?? usual;
  if (caption === undefined) throw new Error(`${strategy.name} has no caption for ${event.kind}.`);
  return caption;
}
