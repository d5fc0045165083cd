// "Why did it fail?": the earliest guess that no solution agrees with, and what it costs.
import { PATIENCE, atMost } from "../../player/moves.js";

/**
 * @import { Call } from "../../engine.js"
 * @import { Sliced } from "../../scheduler.js"
 * @import { Session } from "../../player/session.js"
 * @import { Able } from "../../tracks/track.js"
 *
 * @typedef {"blame" | "blockers" | "find" | "stack"} Needs
 *
 * @typedef {object} Finding
 * @property {"givens" | "nothing" | "bug" | "guess" | "neverUndone" | "longGuess"} outcome
 * @property {number} position Where it is shown: the wrong guess's lock, if there is one.
 * @property {Call} [call]
 * @property {number} [cost] The steps from that lock to its backtrack, or as far as they were counted.
 */

/** @type {import("../../engine.js").Query[]} */
const DEAD_ENDS = [{ kind: "deadend" }, { kind: "wipeout" }];

export class Inquiry {
  #session;
  /** @type {Finding | null} */
  #finding = null;
  /** The position from which no other dead end was found. */
  #strandedAt = -1;

  /** @param {Session<Able<Needs>>} session */
  constructor(session) {
    this.#session = session;
  }

  /** What was found, while its position is on show. */
  get finding() {
    return this.#finding?.position === this.#session.track.position ? this.#finding : null;
  }

  get isStranded() {
    return this.#strandedAt === this.#session.track.position;
  }

  /** @returns {Sliced} */
  *toDeadEnd() {
    const { player, track } = this.#session;
    // After the last comes the first.
    const target =
      (yield* track.find(DEAD_ENDS, track.position, player.last)) ??
      (yield* track.find(DEAD_ENDS, player.first, track.position));
    if (target === null || target === track.position) this.#strandedAt = track.position;
    else yield* player.to(target);
  }

  /** @returns {Sliced} */
  *toWrongGuess() {
    const { player, track, subject } = this.#session;
    const finding = yield* findWrongGuess(track);
    yield* player.to(finding.position);
    // Stale digits can block a search whose guesses are all right.
    if (finding.outcome === "nothing" && subject.bug) finding.outcome = "bug";
    this.#finding = { ...finding, position: track.position };
  }
}

/**
 * @param {Able<Needs>} track
 * @returns {Sliced<Finding>}
 */
function* findWrongGuess(track) {
  const blame = yield* track.blame();
  if (blame.fault !== "guess") return { outcome: blame.fault, position: track.position };

  const call = track.stack()[blame.depth];
  const position = call.lockedAt ?? call.start;
  const resumes = { maxDepth: blame.depth, row: call.row, col: call.col };
  const end = yield* atMost(PATIENCE, track.find(resumes, position, Infinity));
  const outcome = end ? "guess" : end === null ? "neverUndone" : "longGuess";
  return { outcome, position, call, cost: (end ?? track.scanned) - position };
}
