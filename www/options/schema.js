// Every option, once. The element, embed.html, share links and the playground all read them by this.
import { failure, quote } from "../errors.js";
import { isSet, readAt, readRange, wordsOf } from "./text.js";

/**
 * @import { Registry } from "../element/registry.js"
 * @import { Subject } from "../tracks/track.js"
 * @import { Key, Words } from "../wording/words.js"
 *
 * @typedef {keyof typeof OPTIONS} Name
 * @typedef {ReturnType<typeof readOptions>} Options
 */

/**
 * `usual` is what an option that is left out stands for. `ofRun` marks those that decide which
 * events are on show. A flag is on when it is there.
 * @satisfies {Record<string, { usual: string, ofRun?: true, isFlag?: true, isExtra?: true }>}
 */
export const OPTIONS = {
  lesson: { usual: "" },
  version: { usual: "" },
  puzzle: { usual: "", ofRun: true },
  strategy: { usual: "backtracking", ofRun: true },
  pick: { usual: "first", ofRun: true },
  find: { usual: "first", ofRun: true },
  box: { usual: "", ofRun: true },
  bug: { usual: "", ofRun: true },
  mode: { usual: "step", ofRun: true },
  range: { usual: "", ofRun: true },
  seed: { usual: "" },
  language: { usual: "python" },
  panels: { usual: "code" },
  step: { usual: "" },
  speed: { usual: "2" },
  theme: { usual: "auto" },
  origin: { usual: "0" },
  listing: { usual: "" },
  lines: { usual: "" },
  names: { usual: "" },
  // Each of these needs a feature that names it.
  highlight: { usual: "", isExtra: true },
  bare: { usual: "false", isFlag: true, isExtra: true },
  fit: { usual: "false", isFlag: true, isExtra: true },
  detail: { usual: "events", isExtra: true },
  tab: { usual: "", isExtra: true },
  flame: { usual: "closed", isExtra: true },
  storage: { usual: "local" },
  // These are read by `mode="code"` alone.
  reads: { usual: "program" },
  entry: { usual: "" },
  feed: { usual: "" },
  python: { usual: "" },
  sandbox: { usual: "" },
  autoplay: { usual: "false", isFlag: true },
  loop: { usual: "false", isFlag: true },
};

export const ATTRIBUTES = /** @type {Name[]} */ (Object.keys(OPTIONS));
export const FLAGS = ATTRIBUTES.filter((name) => "isFlag" in OPTIONS[name]);

/** Each value, with its title in a menu. Those of the other options come from the features. */
export const FINDS = { first: "The first solution", all: "Every solution" };
export const PICKS = { first: "The first empty cell", fewest: "The smallest domain (MRV)" };
export const THEMES = { auto: "Automatic", light: "Light", dark: "Dark" };

/**
 * An option's text, or null where it counts as left out.
 * @param {string} name
 * @param {string | null | undefined} text
 */
export function tidy(name, text) {
  // A puzzle's blanks may be spaces, and for a list or a flag an empty text says something.
  const isKept = ["puzzle", "panels", ...FLAGS].includes(name);
  return (isKept ? text : text?.trim() || null) ?? null;
}

/**
 * @param {(name: Name) => string | null | undefined} source
 * @param {Registry} registry
 * @param {Words} words Says what is wrong with an option that is refused.
 * @param {boolean} [hasOwnCode] The author's code may be in any language.
 */
export function readOptions(source, registry, words, hasOwnCode) {
  const given = (/** @type {Name} */ name) => tidy(name, source(name));
  const text = (/** @type {Name} */ name) => given(name) ?? OPTIONS[name].usual;
  /** @type {(key: Key, value: string, more?: Record<string, string>) => never} */
  const refuse = (key, value, more) => {
    throw failure("option", words.say(key, { value: quote(value), ...more }));
  };
  /** @type {<T extends string>(name: string, value: string, choices: Record<T, unknown>, file?: string) => T} */
  const oneOf = (name, value, choices, file) => {
    if (Object.hasOwn(choices, value.toLowerCase()))
      return /** @type {any} */ (value.toLowerCase());
    if (file) return refuse("error.lacks", value, { name, file });
    return refuse("error.choice", value, { name, choices: Object.keys(choices).join(", ") });
  };
  /** @type {(name: string, value: string, choices: Record<string, unknown>) => string} */
  const registered = (name, value, choices) => {
    const { whole, addOn } = registry;
    return oneOf(name, value, choices, addOn?.names.includes(value) ? addOn.file : whole?.file);
  };
  const strategyOf = (/** @type {string} */ name) =>
    registered("strategy", name, registry.strategies);

  const lesson = given("lesson") && registered("lesson", text("lesson"), registry.lessons);
  const mode = registered("mode", text("mode"), registry.modes);
  const { lineUp } = registry.modes[mode];
  const named = lineUp && given("strategy") ? wordsOf(text("strategy")).map(strategyOf) : null;
  const strategies = lineUp
    ? (lineUp(named) ?? refuse("error.race", text("strategy")))
    : [strategyOf(text("strategy"))];
  const find = oneOf("find", text("find"), FINDS);
  const bug = given("bug") && registered("bug", text("bug"), registry.bugs);
  if (bug && find !== "first") refuse("error.bugFind", find);
  const keeper = strategies.find((name) => registry.strategies[name].keepsDomains);
  if (bug && keeper) refuse("error.bugStrategy", keeper);
  const pick = oneOf("pick", text("pick"), PICKS);

  for (const name of ATTRIBUTES) {
    const isLacked = "isExtra" in OPTIONS[name] && !registry.options.includes(name);
    if (isLacked && text(name) !== OPTIONS[name].usual)
      refuse("error.lacksOption", "", { name, file: String(registry.whole?.file) });
  }
  const step = given("step") && (readAt(text("step")) ?? refuse("error.step", text("step")));
  const speed = text("speed") === "max" ? Infinity : Number(text("speed"));
  if (!(speed > 0)) refuse("error.speed", text("speed"));
  const bare = isSet(text("bare"));
  const panels = wordsOf(bare ? (given("panels") ?? "") : text("panels")).map((name) =>
    registered("panel", name, registry.panels),
  );

  return {
    lesson,
    version: given("version"),
    puzzle: text("puzzle"),
    strategies,
    find,
    pick: keeper ? pick : undefined,
    box: given("box"),
    bug: /** @type {Subject["bug"]} */ (bug),
    mode,
    seed: text("seed"),
    range: readRange(text("range")) ?? refuse("error.range", text("range")),
    language:
      hasOwnCode && mode !== "code"
        ? text("language")
        : registered("language", text("language"), registry.languages),
    origin: Number(oneOf("origin", text("origin"), { 0: 0, 1: 1 })),
    detail: oneOf("detail", text("detail"), { events: 0, lines: 0 }),
    tab: given("tab") && registered("tab", text("tab"), registry.panels),
    flame: oneOf("flame", text("flame"), { closed: 0, open: 0 }),
    storage: oneOf("storage", text("storage"), { local: 0, none: 0 }),
    lines: text("lines"),
    names: text("names"),
    highlight: text("highlight"),
    bare,
    fit: isSet(text("fit")),
    panels: [...new Set(panels)],
    step,
    speed,
    theme: oneOf("theme", text("theme"), THEMES),
    autoplay: isSet(text("autoplay")),
    loop: isSet(text("loop")),
  };
}
