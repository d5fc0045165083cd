import assert from "node:assert/strict";
import { test } from "node:test";
import { Registry } from "../../www/model/registry.js";
import { PUZZLES } from "../support/engine.js";
import { ALL, CORE, Figure } from "../support/figure.js";

const { toSettings } = await import("../../www/playground/settings.js");

const SMALL = { puzzle: PUZZLES.backtrack };

test("a bad attribute is an error that names it, and the last good run stays", () => {
  const figure = new Figure({ ...SMALL, step: 9 });
  const cases = [
    [{ puzzle: "1234341243212" }, "parse", /13/],
    [{ panels: "code tre" }, "option", /"tre"/],
    [{ speed: "-1" }, "option", /speed/],
    [{ range: "9-2" }, "option", /range/],
    [{ range: "100-200" }, "option", /starts at step 100.*ends at step 46/],
    [{ box: "3x2" }, "option", /3x2/],
    [{ lesson: "constructor" }, "option", /lesson/],
    [{ version: "2" }, "option", /version "2"/],
    [{ bug: "no-box", find: "all" }, "option", /needs find=first/],
    [{ mode: "race", strategy: "mrv mrv" }, "option", /two or more different/],
    [{ step: "1.5" }, "option", /step/],
  ];
  for (const [attributes, code, message] of cases) {
    const before = Object.keys(attributes).map((name) => [name, figure.attributes[name] ?? null]);
    const { error } = figure.set(attributes).model;
    assert.match(error.message, message);
    assert.deepEqual([error.code, figure.position], [code, 9]);
    assert.equal(figure.set(Object.fromEntries(before)).model.error, null);
  }
});

test("a puzzle is parsed once, good or bad, whatever else changes", () => {
  const parsed = [];
  const registry = new Registry({ ...ALL, parse: (text) => (parsed.push(text), ALL.parse(text)) });
  const figure = new Figure({ puzzle: "12345" }, { registry });
  for (const puzzle of ["12345", PUZZLES.backtrack]) {
    for (const change of [
      { theme: "dark" },
      { strategy: "mrv" },
      { box: "2x2" },
      { strategy: null },
    ]) {
      figure.change({ puzzle, ...change });
      figure.model.readPending(figure.input, () => {});
      figure.set({});
    }
  }
  assert.deepEqual(parsed, ["12345", PUZZLES.backtrack]);
});

test("foreseeing a change gives its outcome, and leaves the model as it was", () => {
  const foreseen = (change, read) => {
    const figure = new Figure(SMALL).seek(9);
    const { session, settings } = figure.model;
    figure.change(change);
    const outcome = figure.model.readPending(figure.input, read);
    assert.deepEqual([figure.position, figure.model.error], [9, null]);
    assert.ok(figure.model.session === session && figure.model.settings === settings);
    assert.deepEqual(read(figure.set({}).model), outcome);
    return outcome;
  };
  const place = ({ session: { track }, error }) => [track.position, track.length, error?.code];
  assert.deepEqual(foreseen({ step: 22 }, place), [22, 46, undefined]);
  assert.deepEqual(foreseen({ strategy: "mrv" }, place), [0, 16, undefined]);
  assert.deepEqual(foreseen({ language: "cpp" }, place), [9, 46, undefined]);
  assert.deepEqual(foreseen({ puzzle: "x" }, place), [9, 46, "parse"]);
  assert.deepEqual(foreseen({ version: 7, step: 3 }, place), [9, 46, "option"]);
});

test("taking a scene changes nothing", () => {
  const figure = new Figure({ puzzle: PUZZLES.classic, step: 5000 }).finishBackgroundWork();
  const chart = figure.state("tools");
  const { profile } = chart;
  chart.zoom(0.01);
  assert.equal(figure.scene.track.position, 5000);
  assert.deepEqual(chart.profile, []);
  chart.zoom(1000);
  assert.ok(profile.length > 100);
  assert.deepEqual(chart.profile, profile);
});

test("the scan stops by itself unless asked", () => {
  const { timeline, track } = new Figure({ puzzle: ".".repeat(81), find: "all" }).model.session;
  track.scan = () => false;
  const slices = (most) => Array.from({ length: most }).filter(() => timeline.scan()).length;
  assert.ok(slices(2500) < 2500);
  assert.equal(timeline.scanState, "paused");
  timeline.toggleScan();
  assert.equal(slices(2500), 2500);
});

test("a link and a tag line a race up alike", () => {
  const lineUps = [
    [undefined, "backtracking candidates mrv propagation"],
    ["mrv", "mrv backtracking"],
    ["backtracking", "backtracking mrv"],
    ["propagation,MRV", "propagation mrv"],
  ];
  for (const [strategy, lanes] of lineUps) {
    const { plan } = new Figure({ ...SMALL, mode: "race", strategy: strategy ?? null }).model
      .settings;
    assert.deepEqual(
      [plan.strategies.join(" "), toSettings({ mode: "race", strategy }).strategy],
      [lanes, lanes],
    );
  }
});

test("asked for what it lacks, the core names the file to load", () => {
  const registry = new Registry(CORE);
  const lacking = [
    { panels: "stack" },
    { mode: "race" },
    { bug: "no-undo" },
    { language: "cpp" },
    { lesson: "billion" },
    { strategy: "propagation" },
    { puzzle: "12|34\n34|12\n43|21\n21|.." },
  ];
  for (const attributes of lacking)
    assert.match(
      new Figure(attributes, { registry }).model.error.message,
      /load sudoku-stepper\.js/,
    );
  assert.doesNotMatch(new Figure({ theme: "pink" }, { registry }).model.error.message, /load/);
});

test("givens that clash only within oblong boxes get a hint about the other way round", () => {
  const messageOf = (puzzle, box) => new Figure({ puzzle, box: box ?? null }).model.error.message;
  const inBox = `1${".".repeat(7)}1${".".repeat(27)}`;
  assert.match(messageOf(inBox), /If its boxes are 3 rows by 2 columns, add box="3x2"\.$/);
  assert.equal(new Figure({ puzzle: inBox, box: "3x2" }).model.error, null);
  assert.doesNotMatch(messageOf(`1..1${".".repeat(32)}`), /boxes/);
  assert.doesNotMatch(messageOf(`1....1${".".repeat(10)}`), /boxes/);
});
