// What the page knows of a strategy. What it does is in src/search/strategy.

/**
 * @import { Solver, SolverOptions, StepEvent } from "../engine.js"
 * @import { PlainSearch } from "../tracks/plain-search.js"
 * @import { Layer } from "../canvas/board-painter.js"
 * @import { Words } from "../wording/words.js"
 *
 * @typedef {object} Strategy
 * @property {NonNullable<SolverOptions["strategy"]>} name Also the key of its title in `words`.
 * @property {Record<string, string>} words
 * @property {Captions} captions For `select`, for its own kinds of event, and for any shared kind
 *   that it says otherwise. One that gives undefined leaves the event to the shared caption.
 * @property {boolean} [clashes] It checks a digit only when it tries it.
 * @property {boolean} [keepsDomains] It then takes `pick`, and no `bug`.
 * @property {import("../wording/words.js").Key} [opening] The caption before the first event.
 * @property {(run: Solver) => Layer[]} [layers] What it adds to the board.
 *
 * @typedef {object} CaptionContext
 * @property {Words["say"]} say Knows the event's cell, digit and unit.
 * @property {Words} words
 * @property {PlainSearch} track
 * @property {boolean} byValue
 * @property {string} usual The shared caption, if the event has one.
 *
 * @typedef {{
 *   [Event in StepEvent as Event["kind"]]?: (event: Event, context: CaptionContext) => string | undefined
 * }} Captions
 */

export {};
