// All that can be added to the element. A build is a list of these: see www/entries.

/**
 * @import { ComponentChildren } from "preact"
 * @import { Actions } from "../element/actions.js"
 * @import { Source } from "../element/model.js"
 * @import { Scene } from "../element/scene.js"
 * @import { Cell } from "../engine.js"
 * @import { Lessons } from "../lessons/lesson.js"
 * @import { AuthorCode, Coloured } from "../listings/author.js"
 * @import { Language, Line, Listing } from "../listings/cut.js"
 * @import { Settings } from "../options/settings.js"
 * @import { Sliced } from "../player/scheduler.js"
 * @import { Companion, Session } from "../player/session.js"
 * @import { Strategy } from "../strategies/strategy.js"
 * @import { Abilities, Able, TrackKind } from "../tracks/track.js"
 * @import { Layer } from "../views/board-painter.js"
 * @import { Words } from "../wording/words.js"
 */

/**
 * @template {State} [S=State]
 * @template {keyof Abilities} [Needs=never]
 * @typedef {object} Feature
 * @property {string} name
 * @property {Record<string, string>} [words] Its entries in the wording table.
 * @property {string[]} [styles]
 * @property {Lessons} [lessons]
 * @property {Strategy[]} [strategies]
 * @property {Language[]} [languages]
 * @property {Record<string, string>} [bugs] Values of `bug`, each with its title in a menu.
 * @property {{ title: string }} [panel] Makes its name a value of `panels`, which switches it on.
 * @property {Mode} [mode] Adds a value of `mode`, which switches it on.
 * @property {string[]} [options] The extra attributes that it gives a meaning.
 * @property {(code: AuthorCode, language: string) => Coloured} [colour] Highlights an author's code.
 * @property {(host: HTMLElement) => void} [prepare] Mends the element's children before they are read.
 * @property {(figure: Figure) => Decoration} [decorate] Marks the figure as its attributes ask.
 * @property {(settings: Settings) => boolean} [isOn] What else switches it on.
 * @property {readonly Needs[]} [needs] It stays off on a track that lacks any of these.
 * @property {(session: Session<Able<Needs>>, saved: any) => S} [start] Makes its state for one run.
 * @property {(scene: Scene, state: [S] extends [never] ? any : S) => Partial<Scene>} [retouch] Changes what is on show, once a run is open.
 * @property {(props: Props<S, Needs>, event: KeyboardEvent) => (() => void) | undefined} [onKey] What a key does, if it is this feature's.
 * @property {Partial<Record<Place, View<S, Needs>>>} [views]
 * @property {(props: Props<S, Needs>, line: Line, number: number) => ComponentChildren} [lineNumber]
 */

/**
 * In place of the board, under the caption, at the head of the code, after the buttons, in place
 * of the timeline, under the buttons, after the note there, or under the controls.
 * @typedef {"boards" | "story" | "code" | "bar" | "timeline" | "toolbar" | "status" | "panel"} Place
 *
 * @typedef {{ settings: Settings, puzzle: { size: number, box?: string }, listing?: Listing, words: Words }} Figure
 * @typedef {{ layer: Layer, lines: [first: number, last: number][], faults: string[] }} Decoration
 */

/**
 * @typedef {object} Mode
 * @property {string} name
 * @property {string} title In a menu.
 * @property {TrackKind} Track
 * @property {(settings: Settings, source: Source) => Settings} [amend] For a mode whose run is not
 *   decided by attributes alone: it adds its `desk`, and puts the run that it shows in the plan.
 * @property {(named: string[] | null) => string[] | null} [lineUp] For a mode that
 *   runs several strategies: which they are, or null if those that are named won't do.
 * @property {boolean} [hasOwnStops] Its state says where Next goes, so it takes no frames.
 */

/**
 * @typedef {object} Appearance What a feature's state adds to the plain figure. Asking changes nothing.
 * @property {(words: Words, usual: string) => string | undefined} [caption]
 * @property {Layer} [layer] On the board.
 * @property {import("./tools/chart.js").Zoomable} [chart] One on show, which zooms with the timeline's buttons.
 * @property {number | null} [line] The line that is running, in code of its own.
 * @property {(cell: Cell) => Sliced | void} [pick] There while a cell can be picked.
 * @property {{ prompt: unknown, heirs: string[] }} [focus] At a new prompt, or when the focus is lost,
 *   it goes to the first of these selectors that matches.
 *
 * @typedef {Companion & Appearance} State
 */

/**
 * @template [S=unknown]
 * @template {keyof Abilities} [Needs=never]
 * @typedef {object} Props The track and the state are missing until the run is open.
 * @property {Scene} scene
 * @property {Actions} actions
 * @property {(place: Place) => ComponentChildren} [viewsAt] What other features have for a place in this view.
 * @property {Able<Needs>} [track]
 * @property {S} [state]
 */

/**
 * @template [S=unknown]
 * @template {keyof Abilities} [Needs=never]
 * @typedef {(props: Props<S, Needs>) => ComponentChildren} View
 */

/** @typedef {Feature<any, keyof Abilities>} AnyFeature `needs` is checked as it runs. */

export {};
