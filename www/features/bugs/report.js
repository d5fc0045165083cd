// What a bug does to a run: where it first differs from the correct run, and how it ends.
import { PATIENCE, atMost, seek } from "../../player/moves.js";

/**
 * @import { StepEvent } from "../../engine.js"
 * @import { Sliced } from "../../scheduler.js"
 * @import { Session } from "../../player/session.js"
 * @import { Able } from "../../tracks/track.js"
 * @import { Words } from "../../wording/words.js"
 * @import { State } from "../../model/feature.js"
 *
 * @typedef {"illegal" | "lucky" | "unsolved" | "missed" | "rightlyNone" | "unknown"} Outcome
 */

const EVENTS_PER_SLICE = 300;

export class BugReport {
  /** @type {number | null | undefined} Null if none was found, and undefined while it is sought. */
  difference;
  /** @type {Outcome | undefined} */
  outcome;
  /** Whether the reader has asked for it before the end. */
  isRevealed = false;
  /** @type {{ picture: import("../../canvas/board-painter.js").Picture, event: StepEvent | null } | undefined} The correct run at the first difference. */
  instead;
  #track;
  #bug;
  // Two runs of its own, so that the one on show stays where it is.
  #buggy;
  #correct;

  /** @param {Session<Able<"variant">>} session */
  constructor({ track, subject }) {
    this.#track = track;
    this.#bug = subject.bug;
    this.#buggy = track.variant({});
    this.#correct = track.variant({ bug: null });
    this.backgroundWork = this.#investigate();
  }

  /** @returns {Sliced} */
  *#investigate() {
    this.difference = (yield* atMost(PATIENCE, this.#firstDifference())) ?? null;
    if (this.difference) {
      const correct = this.#correct;
      yield* seek(correct, this.difference);
      const event = correct.position === this.difference ? correct.event : null;
      this.instead = { picture: correct.pictures()[0], event };
    }
    this.outcome = (yield* atMost(PATIENCE, this.#ending())) ?? "unknown";
  }

  /** @returns {Sliced<number | null>} */
  *#firstDifference() {
    const [buggy, correct] = [this.#buggy, this.#correct];
    if (this.#bug === "no-stop") {
      // Nothing differs until a call succeeds, which may be billions of steps away.
      const solved = yield* correct.find({ kind: "solved" }, 0, Infinity);
      return solved && solved + 1;
    }
    for (let position = 1; buggy.position !== buggy.length; position++) {
      for (const run of [buggy, correct]) run.seek(position, Infinity);
      if (correct.position < position || stepOf(buggy.event) !== stepOf(correct.event))
        return position;
      if (position % EVENTS_PER_SLICE === 0) yield;
    }
    return null;
  }

  /** @returns {Sliced<Outcome>} */
  *#ending() {
    const [buggy, correct] = [this.#buggy, this.#correct];
    yield* seek(buggy, Infinity);
    const { event } = buggy;
    if (event?.kind === "solved") return event.clashes ? "illegal" : "lucky";
    if (event?.kind === "exhausted" && event.solutions) return "unsolved";
    yield* seek(correct, 0);
    return (yield* correct.blame()).fault === "givens" ? "rightlyNone" : "missed";
  }

  /**
   * For the steps of which the usual caption would be untrue.
   * @param {Words} words
   */
  caption(words) {
    const { event } = this.#track;
    if (!event) return;
    const say = words.about(event);
    switch (event.kind) {
      case "solved":
        if (event.clashes) return say("solved.illegal");
        return this.#bug === "no-stop" ? say("solved.no-stop") : undefined;
      case "exhausted":
        return say("exhausted.bug", { count: event.solutions });
      case "lock":
        return event.reason ? undefined : say("lock.bug");
      case "deadend":
        return this.#bug === "no-retry" ? say("deadend.no-retry") : undefined;
    }
  }

  /** A digit on trial is drawn in place of the stale one that its cell still holds. */
  get layer() {
    const { event, board } = this.#track;
    if (event?.kind !== "try" && event?.kind !== "clash") return undefined;
    const stale = board[event.row * Math.sqrt(board.length) + event.col];
    /** @type {import("../../canvas/board-painter.js").Layer} */
    const layer = {
      over: (pen) =>
        pen.digit(event, stale, "lock", { scale: 0.55, shift: 0.28, lift: 0.24, weight: 600 }),
    };
    return stale ? layer : undefined;
  }

  free() {
    this.#buggy.free();
    this.#correct.free();
  }
}

/**
 * An event without its explanation: a clash is the same step whichever units it names.
 * @param {StepEvent | null} event
 */
function stepOf(event) {
  return JSON.stringify(event, ["kind", "row", "col", "digit", "candidates"]);
}
