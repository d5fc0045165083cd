// What can be played. The player knows a track and nothing more; a panel names the abilities it needs.

/**
 * @import { Call, Conflict, Puzzle, Query, SolverOptions, Stats, StepEvent } from "../engine.js"
 * @import { Listing } from "../listings/cut.js"
 * @import { Sliced } from "../scheduler.js"
 * @import { Strategy } from "../strategies/strategy.js"
 * @import { Picture } from "../canvas/board-painter.js"
 * @import { Words } from "../wording/words.js"
 */

/**
 * @typedef {object} Subject What a track is opened on.
 * @property {Puzzle} puzzle
 * @property {Strategy[]} strategies Several only where the mode lines them up.
 * @property {SolverOptions["find"]} find
 * @property {SolverOptions["bug"]} bug
 * @property {SolverOptions["pick"]} [pick]
 * @property {Record<string, string>} options Those that features declare.
 * @property {object} [codeSession] For `mode="code"`, whose track alone knows what it holds.
 * @property {import("../storage/slot.js").Slot} [slot] Where the reader's moves or answers are kept.
 */

/**
 * @typedef {object} Playable
 * @property {number} position How many events have happened.
 * @property {number | null} length Null while it is unknown.
 * @property {number} scanned A seek up to here is quick.
 * @property {number | null} [estimate] A rough guess at the length.
 * @property {(position: number, budgetMs: number) => boolean} seek False if it needs more time.
 * @property {(budgetMs: number) => boolean} scan Looks ahead. True once the length is known.
 * @property {StepEvent | null} event Like the next two, of its first board.
 * @property {Uint8Array} board
 * @property {Stats} stats
 * @property {() => Picture[]} pictures One for each board.
 * @property {(words: Words, listing: Listing | null) => string} caption Why this step happened.
 * @property {() => void} free
 */

/**
 * @typedef {object} Abilities
 * @property {(queries: Query | Query[], from: number, to: number, onProgress?: (clear: number) => void) => Sliced<number | null>} find
 *   The position of the first matching event on the way. It throws at an unknown kind or cell.
 * @property {(position: number, since: number, budgetMs: number) => Depth | null} depthAt
 * @property {() => Trace} trace Where in its code it is.
 * @property {() => Call[]} stack
 * @property {() => Conflict[][] | null} blockers At a dead end, what blocks each digit.
 * @property {() => Sliced<Blame>} blame
 * @property {() => Float64Array} heat
 * @property {() => { calls: number, checks: number }} work
 * @property {(most: number) => ReturnType<import("../engine.js").Solver["arcs"]> | null} arcs Null if its strategy has none.
 * @property {() => { size: number, empty: number }} worstCase
 * @property {(change: Partial<Subject>) => Able<"find" | "blame">} variant Another run, to be freed.
 * @property {(most: number) => (StepEvent[] | null)[]} histories For each board, all its events, unless
 *   there are more than so many. The same lists each time, while they hold.
 * @property {(survey: import("../../build/engine/glue.js").Survey, budgetMs: number) => boolean} survey
 *   Gives a flame chart its spans. False if it needs more time.
 * @property {(position: number, budgetMs: number) => Uint8Array | null} boardAt
 * @property {true} sweeps Its steps are the show, so play passes through those between frames.
 * @property {() => Lane[]} lanes
 */

/**
 * @typedef {Playable & Partial<Abilities>} Track
 * @typedef {new (subject: Subject) => Track} TrackKind
 * @typedef {{ depth: number, held: number }} Depth `held` is the least since an earlier position.
 * @typedef {NonNullable<ReturnType<import("../engine.js").Solver["blame"]>>} Blame
 * @typedef {{ mark: string, values: Values }} Trace
 * @typedef {{ row?: number, col?: number, digit?: number, candidates?: number[], fits?: boolean }} Values
 *
 * @typedef {object} Lane
 * @property {number} position
 * @property {"step" | "solved" | "illegal" | "ended"} state
 * @property {number} tries
 * @property {number} checks
 */

/**
 * @template {keyof Abilities} Needs
 * @typedef {Track & Pick<Abilities, Needs>} Able
 */

/**
 * Asks the kind and not a track, so that a widget knows its panels before it opens its run.
 * @param {TrackKind} kind
 * @param {readonly (keyof Abilities)[]} abilities
 */
export function can(kind, abilities) {
  return abilities.every((ability) => ability in kind.prototype);
}
