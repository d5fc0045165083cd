import { queryOf } from "../../listings/marks.js";

/**
 * @import { Cell, Query } from "../../engine.js"
 * @import { Sliced } from "../../scheduler.js"
 * @import { Session } from "../../player/session.js"
 * @import { Able } from "../../tracks/track.js"
 * @import { Layer } from "../../canvas/board-painter.js"
 * @import { State } from "../../model/feature.js"
 */

/**
 * Where each move lands, or null if there is nowhere to go.
 * @satisfies {Record<string, (track: Able<"find">, first: number, last: number) => Sliced<number | null>>}
 */
export const MOVES = {
  *over(track, _first, last) {
    const { event, position } = track;
    if (!event) return 1;
    // A try and its lock are one guess.
    const lock =
      event.kind === "try" && (yield* track.find({ kind: "lock" }, position, position + 1));
    return (yield* track.find({ maxDepth: event.depth }, lock || position, last)) ?? last;
  },
  *out(track, _first, last) {
    const depth = track.event?.depth;
    if (!depth) return last;
    return (yield* track.find({ maxDepth: depth - 1 }, track.position, last)) ?? last;
  },
  previousBacktrack: (track, first) => track.find({ kind: "backtrack" }, track.position, first),
  nextBacktrack: (track, _first, last) => track.find({ kind: "backtrack" }, track.position, last),
};

export class Debugger {
  #session;
  /** The position at which a move last found nowhere to go. */
  #strandedAt = -1;

  /**
   * @param {Session<Able<"find">>} session
   * @param {Map<string, Query[]>} [breakpoints] By the mark or the cell that each was set on.
   */
  constructor(session, breakpoints = new Map()) {
    this.#session = session;
    this.breakpoints = breakpoints;
  }

  get saved() {
    return this.breakpoints;
  }

  get isStranded() {
    return this.#strandedAt === this.#session.track.position;
  }

  /**
   * @param {keyof typeof MOVES} move
   * @returns {Sliced}
   */
  *go(move) {
    const { player, track } = this.#session;
    const target = yield* MOVES[move](track, player.first, player.last);
    if (target === null) this.#strandedAt = track.position;
    else yield* player.to(target);
  }

  /** @param {string[]} marks Those of one line. */
  toggleLine(marks) {
    this.#toggle(marks[0], marks.map(queryOf));
  }

  /** @param {Cell} cell */
  pick = (cell) => this.#toggle(nameOf(cell), [cell]);

  /**
   * @param {string} name
   * @param {Query[]} queries
   */
  #toggle(name, queries) {
    if (!this.breakpoints.delete(name)) this.breakpoints.set(name, queries);
  }

  /** @type {NonNullable<State["findBreak"]>} */
  *findBreak(from, to) {
    const { track } = this.#session;
    if (!this.breakpoints.size) return null;
    const keepUp = (/** @type {number} */ clear) => void track.seek(clear, 1);
    return yield* track.find([...this.breakpoints.values()].flat(), from, to, keepUp);
  }

  /** @returns {Layer} */
  get layer() {
    const queries = [...this.breakpoints.values()].flat();
    const cells = queries.flatMap(({ row, col = 0 }) => (row === undefined ? [] : { row, col }));
    return {
      over: (pen) => cells.forEach((cell) => pen.corner(cell, "clash")),
      describe: (cell, text, words) =>
        this.breakpoints.has(nameOf(cell)) ? words.say("board.marked", { text }) : text,
    };
  }
}

/** @param {Cell} cell */
const nameOf = ({ row, col }) => `${row},${col}`;
