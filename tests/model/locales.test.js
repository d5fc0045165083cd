// The translations against the English, and plurals in any language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SudokuStepper } from "../../dist/code.js";
import { DIST } from "../../tools/bundle.js";
import { listing } from "../../www/listings/index.js";
import { LOCALES } from "../../www/locales/index.js";
import { Words } from "../../www/wording/words.js";
import { PUZZLES } from "../support/engine.js";
import { Figure, REGISTRY } from "../support/figure.js";

const ENGLISH = SudokuStepper.strings;

/** Where the English is only "{message}", the values that a translation says in its place. */
const CAUSES = {
  init: "",
  stray: "{place} {text}",
  symbol: "{place} {text} {expected}",
  length: "{place} {found}",
  width: "{place} {found} {expected}",
  height: "{place} {found} {expected}",
  size: "{place} {found} {expected}",
  unsupported: "{place} {found}",
  margins: "{place}",
  labels: "{place}",
  crooked: "{place}",
  spaces: "{place}",
  rounded: "{place} {text}",
  count: "{place} {text} {expected}",
  clues: "{place} {found}",
  link: "{place} {text}",
  "saved-game": "{place}",
  orphan: "{place}",
  nothing: "{place}",
  several: "{place} {found}",
  binary: "",
  "too-large": "",
};

function originalOf(key) {
  const [topic, name] = key.split(".");
  if (topic === "cause") return CAUSES[name] ?? ENGLISH[key];
  const dropsMessage = topic === "comment" || key === "error.lacksForm";
  return dropsMessage ? ENGLISH[key].replace("{message}", "") : ENGLISH[key];
}

const VALUE = /\{\w+\}|\{(?:cell|row|column) \d+(?:,\d+)?\}/g;
const PLURAL = /\{(\w+)(?:\|[^|{}]*){2,}\}/g;
const TONE = /\[(try|clash|lock|backtrack|solved)\|[^[\]]*\]/g;

const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** What a sentence and its translation must share. */
const shapeOf = (text) => ({
  values: [...new Set(text.match(VALUE))].sort(),
  tones: captures(text, TONE).sort(),
  strays: text
    .replace(VALUE, "")
    .replace(PLURAL, "")
    .replace(TONE, "")
    .match(/[{}[\]|]/g),
});

/** The keys that are missing, extra or of another shape. */
function faultsOf(strings) {
  return Object.keys({ ...ENGLISH, ...strings }).filter((key) => {
    if (!(key in ENGLISH) || !strings[key]) return true;
    const [original, text] = [originalOf(key), strings[key]];
    const known = captures(original, /\{(\w+)/g);
    // A language may need a plural where English has none, or the other way round.
    const countsUnknown = captures(text, PLURAL).some((name) => !known.includes(name));
    return countsUnknown || JSON.stringify(shapeOf(text)) !== JSON.stringify(shapeOf(original));
  });
}

/** Each caption of a figure, up to a limit. */
function captionsOf(attributes, strings, most = 400) {
  const figure = new Figure(attributes, {
    registry: Object.assign(Object.create(REGISTRY), { strings }),
  });
  assert.equal(figure.model.error, null);
  const captions = [figure.caption];
  while (captions.length < most && figure.position !== figure.model.session.track.length)
    captions.push(figure.next().caption);
  return captions;
}

for (const tag of LOCALES) {
  const { STRINGS } = await import(`../../www/locales/${tag}/index.js`);

  test(`${tag} has every key, with the values, places and colours of the English`, () => {
    assert.equal(STRINGS.locale, tag);
    assert.deepEqual(faultsOf(STRINGS), []);
  });

  test(`the check of ${tag} notices each kind of slip`, () => {
    for (const [key, text] of [
      ["next", undefined],
      ["nxet", "a"],
      ["try", "[try|{digit}]"],
      ["try", "[try|{digit}] {cell} {row}"],
      ["try", "[lock|{digit}] {cell}"],
      ["try", "[try|{digit}] {cell}]"],
      ["start", "{count} {cuont|a|b}"],
      ["lesson.walkthrough.1", "{cell 3,2} {cell 3,1}"],
      ["cause.stray", "{message}"],
    ])
      assert.deepEqual(faultsOf({ ...STRINGS, [key]: text }), [key]);
  });

  test(`${tag} calls a button by its label`, () => {
    for (const [key, ...buttons] of [
      ["predict.start", "next"],
      ["predict.resume", "next", "reset"],
      ["predict.held", "predict.skip"],
      ["predict.end", "reset"],
      ["lesson.why.2", "why.find"],
      ["own.prompt.program", "own.run.program"],
      ["own.prompt.log", "own.run.log"],
      ["own.prompt.answer", "own.run.answer"],
    ])
      for (const button of buttons) assert.ok(STRINGS[key].includes(STRINGS[button]), key);
  });

  test(`${tag} fills in every caption of every lesson, strategy and bug`, () => {
    const lines = { puzzle: PUZZLES.backtrack, detail: "lines" };
    const figures = [
      ...Object.keys(REGISTRY.lessons).map((lesson) => [{ lesson }, 60]),
      ...Object.keys(REGISTRY.strategies).flatMap((strategy) => [
        [{ strategy, puzzle: PUZZLES.inkala }],
        [{ strategy, ...lines, find: "all" }],
        [{ strategy, ...lines }],
      ]),
      ...Object.keys(REGISTRY.bugs).map((bug) => [{ bug, ...lines }]),
    ];
    for (const [attributes, most] of figures)
      for (const caption of captionsOf(attributes, STRINGS, most))
        assert.doesNotMatch(
          caption,
          /[{}[\]|]|undefined|NaN|\bthe\b|^$/,
          JSON.stringify(attributes),
        );
  });

  test(`dist/locales/${tag}.js works in a page of any encoding`, () => {
    assert.match(readFileSync(join(DIST, `locales/${tag}.js`), "utf8"), /^[\n -~]+$/);
  });
}

test("every comment that a listing shows has a key", () => {
  const choices = Object.keys(REGISTRY.strategies).flatMap((strategy) =>
    [{}, { find: "all" }, ...Object.keys(REGISTRY.bugs).map((bug) => ({ bug }))].map((more) => ({
      strategy,
      size: 9,
      ...more,
    })),
  );
  const keys = Object.keys(REGISTRY.languages)
    .flatMap((language) => choices.flatMap((choice) => listing({ language, ...choice }).lines))
    .flatMap(({ tokens }) => tokens.filter(([kind]) => kind === "comment"))
    // A bug leaves out a line of code by making it a comment.
    .filter(([, text]) => !/[(=]/.test(text))
    .map(([, text]) => `comment.${text.match(/\w+/g).join("-")}`);
  assert.deepEqual(
    [...new Set(keys)].sort(),
    Object.keys(ENGLISH)
      .filter((key) => key.startsWith("comment."))
      .sort(),
  );
});

const plurals = (locale, start, counts) =>
  counts.map((count) => new Words({ ...ENGLISH, locale, start }).say("start", { count })).join(" ");

test("a plural takes the form that its language's rules name", () => {
  assert.equal(
    plurals("ru", "{count|one:шаг|few:шага|many:шагов|other:шага}", [0, 1, 2, 5, 11, 21, 22]),
    "шагов шаг шага шагов шагов шаг шага",
  );
  assert.equal(
    plurals("ar", "{count|zero:z|one:o|two:t|few:f|many:m|other:x}", [0, 1, 2, 3, 11, 100]),
    "z o t f m x",
  );
  // French has a form for millions too, and the last one stands in for it.
  assert.equal(
    plurals("fr", "{count|one:case|other:cases}", [0, 1, 2, 1e6]),
    "case case cases cases",
  );
});

test("two forms with no names are those for one and for more", () => {
  assert.equal(plurals("en", "{count|cell|cells}", [0, 1, 2, 21]), "cells cell cells cells");
  assert.equal(plurals("fr", "{count|case|cases}", [0, 1, 2]), "case case cases");
  assert.equal(plurals("ru", "{count|a|b}", [1, 2, 5, 21]), "a b b a");
  assert.equal(plurals("zh", "{count|a|b}", [1, 2]), "a b");
});
