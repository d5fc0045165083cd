// What one build can do, gathered from its list of features.
import { captionKey } from "../lessons/lesson.js";
import { can } from "../tracks/track.js";
import { STRINGS } from "../wording/strings.js";

/**
 * @import { AnyFeature, Mode } from "./feature.js"
 * @import { Option } from "../options/schema.js"
 * @import { Lessons } from "../lessons/lesson.js"
 * @import { Settings } from "./settings.js"
 * @import { Key } from "../wording/words.js"
 *
 * @typedef {object} Build
 * @property {number} rank Of the builds on one page, the highest drives every widget.
 * @property {typeof import("../engine/for-element.js")} engine
 * @property {(text: string) => import("../engine.js").Puzzle} parse
 * @property {AnyFeature[]} features
 * @property {{ file: string, topics: string[], options: Record<string, Option> }} [whole] For a build that leaves
 *   things out: the file that has them, how the keys of its wording table begin, and the options that need it.
 * @property {{ file: string, topics: string[], names: string[] }} [addOn] The same for a script
 *   that adds a few modes and lessons, with their names.
 */

/**
 * @template {{ name: string }} T
 * @param {T[]} list
 * @returns {Record<string, T>}
 */
const byName = (list) => Object.fromEntries(list.map((one) => [one.name, one]));

/**
 * @param {AnyFeature[]} features
 * @returns {Record<string, Option>}
 */
const optionsOf = (features) => Object.assign({}, ...features.map(({ options }) => options));

export class Registry {
  /** @param {Build} build */
  constructor({ rank, engine, parse, features, whole, addOn }) {
    this.rank = rank;
    this.engine = engine;
    this.parse = parse;
    this.features = features;
    this.whole = whole;
    this.addOn = addOn;
    this.strategies = byName(features.flatMap(({ strategies = [] }) => strategies));
    this.languages = byName(features.flatMap(({ languages = [] }) => languages));
    this.panels = byName(features.filter(({ panel }) => panel));
    /** @type {Record<string, Mode>} */
    this.modes = byName(features.flatMap(({ mode }) => mode ?? []));
    /** @type {Record<string, string>} */
    this.bugs = Object.assign({}, ...features.map(({ bugs }) => bugs));
    /** @type {Lessons} */
    this.lessons = Object.assign({}, ...features.map(({ lessons }) => lessons));
    this.options = optionsOf(features);
    /** @type {NonNullable<AnyFeature["colour"]>} */
    this.colour =
      features.find(({ colour }) => colour)?.colour ?? (({ text }) => ({ tokens: [["", text]] }));
    this.styles = [...new Set(features.flatMap(({ styles = [] }) => styles))].join("");

    const captions = Object.entries(this.lessons).flatMap(([name, { frames }]) =>
      frames.map(([, caption], index) => [captionKey(name, index), caption]),
    );
    const speakers = [...Object.values(this.strategies), ...features];
    /** @type {Record<Key, string>} */
    this.strings = Object.assign(
      { ...STRINGS },
      ...speakers.map(({ words }) => words),
      Object.fromEntries(captions),
    );
  }

  /**
   * The features' options that apply in a mode. One that belongs to another mode is not even checked.
   * @param {string} name
   */
  optionsIn(name) {
    return optionsOf(this.features.filter(({ mode }) => !mode || mode.name === name));
  }

  /**
   * The features that these settings switch on, with the panels last and in the order asked for.
   * @param {Settings} settings
   */
  activeFor(settings) {
    const { mode } = settings.plan;
    const wanted = [
      ...this.features.filter(({ isOn }) => isOn?.(settings)),
      ...this.features.filter((feature) => feature.mode?.name === mode),
      ...settings.panels.map((name) => this.panels[name]),
    ];
    return wanted.filter(({ needs = [] }) => can(this.modes[mode].Track, needs));
  }
}
