// Several searches of one puzzle, on one clock.
import { SearchTrack } from "../../tracks/search.js";

/** @import { Lane, Playable, Subject } from "../../tracks/track.js" */

/** A race that names no strategy is of these, whichever others there are. */
const USUAL_LINE_UP = ["backtracking", "candidates", "mrv", "propagation"];

/** @type {NonNullable<import("../../model/feature.js").Mode["lineUp"]>} */
export function lineUp(named) {
  if (!named) return USUAL_LINE_UP;
  // Switching one run to a race should give a race, so a lone strategy gets a rival.
  if (named.length === 1) return [...named, named[0] === "backtracking" ? "mrv" : "backtracking"];
  return named.length && new Set(named).size === named.length ? named : null;
}

export class RaceTrack {
  position = 0;
  estimate = null;
  #searches;
  #hasBug;

  /** @param {Subject} subject */
  constructor(subject) {
    this.#searches = subject.strategies.map(
      (one) => new SearchTrack({ ...subject, strategies: [one] }),
    );
    this.#hasBug = Boolean(subject.bug);
  }

  /** @returns {true} A race is only seen if it is run. */
  get sweeps() {
    return true;
  }

  /** @type {Playable["seek"]} */
  seek(position, budgetMs) {
    const searches = this.#searches;
    const behind = searches.filter((one) => !one.seek(position, budgetMs / searches.length));
    // The leaders wait for the slowest. Their checkpoints keep what they gained.
    const clock = Math.min(position, ...behind.map((one) => one.position));
    for (const one of searches) one.seek(clock, Infinity);
    this.position = Math.max(...searches.map((one) => one.position));
    return behind.length === 0;
  }

  /** @type {Playable["scan"]} */
  scan(budgetMs) {
    this.#unscanned.find((one) => one.scanned === this.scanned)?.scan(budgetMs);
    return this.length !== null;
  }

  get #unscanned() {
    return this.#searches.filter((one) => one.length === null);
  }

  get length() {
    return this.#unscanned.length ? null : Math.max(...this.#searches.map((one) => one.scanned));
  }

  get scanned() {
    return this.length ?? Math.min(...this.#unscanned.map((one) => one.scanned));
  }

  get event() {
    return this.#searches[0].event;
  }

  get board() {
    return this.#searches[0].board;
  }

  get stats() {
    return this.#searches[0].stats;
  }

  pictures() {
    return this.#searches.map((one) => one.barePicture);
  }

  /** @param {number} most */
  histories(most) {
    return this.#searches.flatMap((one) => one.histories(most));
  }

  /** @returns {Lane[]} */
  lanes() {
    return this.#searches.map(({ position, length, event, stats, run }) => {
      const ending = event?.kind !== "solved" ? "ended" : event.clashes ? "illegal" : "solved";
      const state = position === length ? ending : "step";
      return { position, state, tries: stats.tries, checks: run.checks };
    });
  }

  /**
   * @param {import("../../wording/words.js").Words} words
   * @param {unknown} [_listing]
   * @param {"race.over" | "race.overSteps"} [ending] What it says at the end.
   */
  caption(words, _listing, ending = "race.over") {
    if (this.position === 0) return words.say("race.start");
    const named = (/** @type {SearchTrack[]} */ some) =>
      words.list(some.map(({ strategy }) => words.say(strategy.name)));
    const running = this.#searches.filter(({ position, length }) => position !== length);
    if (running.length) return words.say("race.running", { names: named(running) });

    const solvers = this.#searches.filter(
      ({ run, event }) => run.solutions && !(event && "clashes" in event),
    );
    // With no solution to find, the race is to prove it. With a bug, giving up proves nothing.
    const finishers = this.#hasBug ? solvers : this.#searches;
    if (!finishers.length) return words.say("race.unsolved");
    /** @param {"position" | "checks"} measure */
    const least = (measure) =>
      named(
        finishers.filter(({ run }) =>
          finishers.every((other) => run[measure] <= other.run[measure]),
        ),
      );
    return words.say(ending, { fastest: least("position"), cheapest: least("checks") });
  }

  free() {
    for (const one of this.#searches) one.free();
  }
}
