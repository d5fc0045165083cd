/**
 * @import { Layer } from "../../canvas/board-painter.js"
 * @import { Session } from "../../player/session.js"
 * @import { Able } from "../../tracks/track.js"
 * @import { Words } from "../../wording/words.js"
 */

/** Above this many steps a second, nobody can follow one step, so the work as a whole is shown. */
const FASTEST_FOLLOWED = 20;
const FADE_MS = 900;

export class Trail {
  #session;
  /** The board when it was last seen. */
  #seen;
  /** When each cell last lost a digit, in fast play. */
  #erasedAt;

  /** @param {Session<Able<"stack">>} session */
  constructor(session) {
    this.#session = session;
    this.#seen = session.subject.puzzle.cells;
    this.#erasedAt = new Float64Array(this.#seen.length).fill(-Infinity);
  }

  get isFast() {
    const { playing, jumpsFrames, pace } = this.#session.player;
    return playing && !jumpsFrames && pace > FASTEST_FOLLOWED;
  }

  onMove() {
    if (!this.#session.player || !this.isFast) return;
    const [{ board }, now] = [this.#session.track, performance.now()];
    for (const [at, digit] of this.#seen.entries())
      if (digit && digit !== board[at]) this.#erasedAt[at] = now;
    this.#seen = board;
  }

  /** A digit that was forced is no guess. */
  get #guesses() {
    const { track, subject } = this.#session;
    const { board } = track;
    return track
      .stack()
      .filter(({ row, col, reason }) => !reason && board[row * subject.puzzle.size + col]);
  }

  /** @returns {Layer} */
  get layer() {
    const { event } = this.#session.track;
    const { isFast } = this;
    const guesses = event?.kind === "solved" ? [] : this.#guesses;
    const places = guesses.map(({ row, col }) => row * this.#seen.length + col);
    const isInOrder = places.every((place, at) => !at || place > places[at - 1]);
    return {
      under: (pen) => {
        for (const guess of guesses) pen.fill(guess, "lock", 0.07);
        if (!isFast || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
        for (const [at, time] of this.#erasedAt.entries()) {
          const left = 1 - (performance.now() - time) / FADE_MS;
          if (left > 0) pen.fill(pen.cellAt(at), "backtrack", 0.3 * left);
        }
      },
      over(pen, _, eased) {
        const isGrowing = event?.kind === "lock" && !event.reason && !isFast;
        for (const [at, guess] of guesses.entries()) {
          const drawn = isGrowing && at === guesses.length - 1 ? eased : 1;
          pen.thread(guesses[at - 1], guess, "lock", { drawn, isInOrder });
        }
        if (event?.kind === "backtrack" && !isFast && eased < 1)
          pen.thread(guesses.at(-1), event, "backtrack", { drawn: 1 - eased, isInOrder });
      },
    };
  }

  /** @param {Words} words */
  caption(words) {
    if (!this.isFast) return undefined;
    return words.say("trail", {
      count: this.#guesses.length,
      undone: this.#session.track.stats.backtracks,
    });
  }
}
