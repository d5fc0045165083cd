// A feature is anything that can be added to the element: a panel, a mode, a lesson, a strategy.
// A build is a list of features: see www/entries. This is a whole panel:
//
//   export const depth = {
//     name: "depth",
//     words: { depth: "Depth" },
//     panel: { title: "Depth" },
//     views: { panel: ({ scene, track }) => panel("depth", scene.words.say("depth"), track?.event?.depth) },
//   };
//
// A widget calls the hooks of its features in this order:
//
//   when an attribute or a child changes:  repairChildren, isOn, amendSettings, start, colour, decorate
//   at every draw:                         isOn, amendScene, views, lineNumber

/**
 * @import { ComponentChildren } from "preact"
 * @import { Layer } from "../canvas/board-painter.js"
 * @import { Cell } from "../engine.js"
 * @import { Lessons } from "../lessons/lesson.js"
 * @import { AuthorCode, Coloured } from "../listings/author.js"
 * @import { Language, Line, Listing } from "../listings/cut.js"
 * @import { Option } from "../options/schema.js"
 * @import { PlaybackState, Session } from "../player/session.js"
 * @import { Sliced } from "../scheduler.js"
 * @import { Strategy } from "../strategies/strategy.js"
 * @import { Abilities, Able, TrackKind } from "../tracks/track.js"
 * @import { Words } from "../wording/words.js"
 * @import { Actions } from "./actions.js"
 * @import { WidgetInput } from "./model.js"
 * @import { Scene } from "./scene.js"
 * @import { Settings } from "./settings.js"
 */

/**
 * @template {State} [S=State] Its state for one run.
 * @template {keyof Abilities} [Needs=never] What it needs of a track.
 * @typedef {Declarations & Switches<Needs> & Hooks<S, Needs>} Feature
 */

/**
 * What a feature adds to its build. These are read once, and count whether or not it is switched on.
 * @typedef {object} Declarations
 * @property {string} name Unique. While the feature is on, the widget has the class `with-NAME`.
 * @property {Record<string, string>} [words] Its entries in the wording table.
 * @property {string[]} [styles] Style sheets, as text.
 * @property {Record<string, Option>} [options] Its attributes. Their checked values are in `settings.options`.
 *   Those of a mode are read only in that mode.
 * @property {Lessons} [lessons] Values of `lesson`.
 * @property {Strategy[]} [strategies] Values of `strategy`.
 * @property {Language[]} [languages] Values of `language`.
 * @property {Record<string, string>} [bugs] Values of `bug`, each with its title in a menu.
 */

/**
 * What switches a feature on: any of the first three, provided that the track has what it `needs`.
 * @template {keyof Abilities} Needs
 * @typedef {object} Switches
 * @property {{ title: string }} [panel] Makes its name a value of `panels`. The title is for the playground's menus.
 * @property {Mode} [mode] Adds a value of `mode`.
 * @property {(settings: Settings) => boolean} [isOn] Asked at every draw, so it must be quick and change nothing.
 * @property {readonly Needs[]} [needs] The methods that it calls on the track: see `Abilities`.
 */

/**
 * All but `repairChildren` and `colour` run only while the feature is on.
 * @template {State} S
 * @template {keyof Abilities} Needs
 * @typedef {object} Hooks
 *
 * @property {(host: HTMLElement) => void} [repairChildren]
 *   Runs before the element's children are read. It is the only hook that may move nodes of the page.
 *
 * @property {(settings: Settings, input: WidgetInput) => Settings} [amendSettings]
 *   Runs after the attributes are checked, also while the widget sleeps, and perhaps twice for one change.
 *   It returns a changed copy. A different `plan` opens a new run.
 *
 * @property {(session: Session<Able<Needs>>, saved: any) => S} [start]
 *   Makes the feature's state, once for each run, when it is first switched on. A script that reads a member
 *   may cause a throw-away run, so this must change nothing outside the session. `session.player` may not exist yet.
 *
 * @property {(code: AuthorCode, language: string) => Coloured} [colour]
 *   Highlights an author's listing whenever it is read. Only the first feature that has this is asked.
 *
 * @property {(figure: Figure) => Decoration} [decorate]
 *   Runs after a change of attributes, once a run is open. It gives marks that hold at every step.
 *
 * @property {(scene: Scene, state: [S] extends [never] ? any : S) => Partial<Scene>} [amendScene]
 *   Runs at every draw of an open run, and sees what earlier features have changed. It returns the parts
 *   of the scene to replace, and changes nothing.
 *
 * @property {Partial<Record<Place, View<S, Needs>>>} [views]
 *   Each runs at every draw, and changes nothing: its handlers go through `actions`. While the widget sleeps
 *   it gets no track and no state, and must be as tall as it will be later.
 *
 * @property {(props: Props<S, Needs>, line: Line, number: number) => ComponentChildren} [lineNumber]
 *   Runs for each line of the listing. What it returns stands in place of that line's number.
 *
 * @property {(props: Props<S, Needs>, event: KeyboardEvent) => (() => void) | undefined} [onKey]
 *   Runs at each key without Ctrl, Alt or Meta. To take the key from the widget, it returns what the key does.
 */

/**
 * Where a view goes.
 * - `head`: above everything else.
 * - `boards`: in place of the board.
 * - `story`: under the caption.
 * - `code`: at the head of the listing.
 * - `bar`: after the buttons.
 * - `timeline`: in place of the timeline.
 * - `menu`: among the controls that are put away.
 * - `toolbar`: under the buttons.
 * - `panel`: under the controls.
 * @typedef {"head" | "boards" | "story" | "code" | "bar" | "timeline" | "menu" | "toolbar" | "panel"} Place
 *
 * @typedef {{ settings: Settings, puzzle: { size: number, box?: string }, listing?: Listing, words: Words }} Figure
 * @typedef {{ layer: Layer, lines: [first: number, last: number][], faults: string[] }} Decoration
 */

/**
 * @typedef {object} Mode
 * @property {string} name
 * @property {string} title In a menu.
 * @property {TrackKind} Track What it plays.
 * @property {(named: string[] | null) => string[] | null} [lineUp] For a mode that
 *   runs several strategies: which they are, or null if those that are named won't do.
 * @property {Record<string, unknown>} [languages] More values of `language`, which have no listing.
 * @property {boolean} [hasOwnStops] Its state says where Next goes, so it takes no frames.
 */

/**
 * What a feature's state adds to the plain figure. These are read at every draw, and reading changes nothing.
 * @typedef {object} Appearance
 * @property {(words: Words, usual: string) => string | undefined} [caption] In place of the step's usual one.
 * @property {Layer} [layer] Painted on the board.
 * @property {Zoomable} [chart] One on show, which the timeline's buttons then zoom too.
 * @property {number | null} [line] The line that is running, in code of its own.
 * @property {(cell: Cell) => Sliced | void} [pick] While it is there, cells can be pressed, and it is told which.
 * @property {{ prompt: unknown, selectors: string[] }} [focus] When `prompt` changes, or the focused element
 *   goes, the focus moves to the first of the selectors that matches.
 *
 * @typedef {{ zoom: (factor: number) => void, isZoomed: boolean, canZoomIn: boolean }} Zoomable
 * @typedef {PlaybackState & Appearance} State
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
