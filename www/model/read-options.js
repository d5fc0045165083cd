// Checks an element's attributes. Share links and the playground's saved settings are checked here too.
import { failure, quote } from "../errors.js";
import { FINDS, OPTIONS, PICKS, THEMES, tidy } from "../options/schema.js";
import { isSet, readAt, readRange, wordsOf } from "../options/text.js";

/**
 * @import { Name, Option } from "../options/schema.js"
 * @import { Subject } from "../tracks/track.js"
 * @import { Key, Words } from "../wording/words.js"
 * @import { Registry } from "./registry.js"
 */

/**
 * @param {(name: string) => string | null | undefined} attribute
 * @param {Registry} registry
 * @param {Words} words Says what is wrong with an option that is refused.
 * @param {boolean} [hasOwnCode] The author's code may be in any language.
 */
export function readOptions(attribute, registry, words, hasOwnCode) {
  const given = (/** @type {Name} */ name) => tidy(name, attribute(name));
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
  const { lineUp, languages } = registry.modes[mode];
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

  /** @type {(name: string, option: Option) => string} */
  const featureOption = (name, option) => {
    const value = tidy(name, attribute(name), option) ?? option.usual;
    if (option.isFlag) return String(isSet(value));
    const { choices } = option;
    return choices
      ? oneOf(name, value, Object.fromEntries(choices.map((one) => [one, one])))
      : value;
  };
  for (const [name, option] of Object.entries(registry.whole?.options ?? {})) {
    if (featureOption(name, option) !== option.usual)
      refuse("error.lacksOption", "", { name, file: String(registry.whole?.file) });
  }
  const options = Object.entries(registry.optionsIn(mode)).map(([name, option]) => [
    name,
    featureOption(name, option),
  ]);

  const step = given("step") && (readAt(text("step")) ?? refuse("error.step", text("step")));
  const isAutoSpeed = text("speed") === "auto";
  const speed =
    text("speed") === "max" ? Infinity : Number(isAutoSpeed ? OPTIONS.speed.usual : text("speed"));
  if (!(speed > 0)) refuse("error.speed", text("speed"));
  const panels = wordsOf(text("panels")).map((name) => registered("panel", name, registry.panels));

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
    range: readRange(text("range")) ?? refuse("error.range", text("range")),
    language:
      hasOwnCode && mode !== "code"
        ? text("language")
        : registered("language", text("language"), { ...registry.languages, ...languages }),
    origin: Number(oneOf("origin", text("origin"), { 0: 0, 1: 1 })),
    tab: given("tab") && registered("tab", text("tab"), registry.panels),
    lines: text("lines"),
    names: text("names"),
    /** @type {Record<string, string>} Those that features declare. */
    options: Object.fromEntries(options),
    panels: [...new Set(panels)],
    step,
    speed,
    isAutoSpeed,
    theme: oneOf("theme", text("theme"), THEMES),
    autoplay: isSet(text("autoplay")),
    loop: isSet(text("loop")),
  };
}
