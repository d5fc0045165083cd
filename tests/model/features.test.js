import assert from "node:assert/strict";
import { test } from "node:test";
import { BUG_PUZZLES } from "../../www/listings/bug-puzzles.js";
import { PUZZLES, Solver } from "../support/engine.js";
import { Figure } from "../support/figure.js";

const SMALL = { puzzle: PUZZLES.backtrack };

test("a debugger's moves", () => {
  const figure = new Figure({ ...SMALL, panels: "debug" });
  const moves = [
    [5, "over", 28],
    [11, "over", 22],
    [34, "over", 46],
    [14, "out", 22],
    [0, "nextBacktrack", 22],
    [46, "previousBacktrack", 28],
    [28, "nextBacktrack", 28],
  ];
  for (const [from, name, to] of moves) {
    assert.equal(figure.seek(from).move(figure.state("debug").go(name)).position, to);
    assert.equal(figure.state("debug").isStranded, from === to);
  }
});

test("breakpoints stop play while their panel is on show, and outlast a removal", () => {
  const figure = new Figure({ ...SMALL, panels: "debug", speed: "max" });
  figure.state("debug").toggleLine(["deadend", "exhausted"]);
  assert.equal(figure.play().position, 21);
  figure.model.close();
  assert.equal(figure.set({}).play().position, 27);
  assert.equal(figure.set({ panels: "" }).seek(0).play().position, 46);
  assert.equal(figure.set({ panels: "debug" }).play(-1).position, 27);
});

test("why: the guess to blame, or that there is none", () => {
  const cases = [
    [
      { ...SMALL, step: 27 },
      { outcome: "guess", position: 6, cost: 22 },
    ],
    [
      { puzzle: "..343412..434321", find: "all", step: 30 },
      { outcome: "nothing", position: 30 },
    ],
    [
      { puzzle: "1......2..1..2..", step: 12 },
      { outcome: "givens", position: 12 },
    ],
  ];
  for (const [attributes, expected] of cases) {
    const figure = new Figure({ ...attributes, panels: "why" });
    const { finding } = figure.move(figure.state("why").toWrongGuess()).state("why");
    assert.deepEqual({ ...finding, call: null }, { ...expected, call: null });
    assert.equal(figure.next().state("why").finding, null);
  }
});

test("bug lab: the first difference and the outcome of each bug", () => {
  const outcomes = {
    "no-undo": "missed",
    "no-stop": "unsolved",
    "no-retry": "missed",
    "no-box": "illegal",
  };
  for (const [bug, outcome] of Object.entries(outcomes)) {
    const puzzle = BUG_PUZZLES[bug];
    const figure = new Figure({ bug, puzzle }).finishBackgroundWork();
    const [buggy, correct] = [{ bug }, {}].map((options) => [...new Solver(puzzle, options)]);
    const difference = 1 + buggy.findIndex((event, at) => event.kind !== correct[at]?.kind);
    const report = figure.state("bugs");
    assert.deepEqual([report.difference, report.outcome], [difference, outcome]);
    assert.ok(figure.scene.code.listing.lines.some(({ changed }) => changed));
    assert.doesNotMatch(figure.seek(Infinity).caption, /Solved|has no solution/);
  }
});

test("a buggy run that gives up wins no race", () => {
  const figure = new Figure({ ...SMALL, mode: "race", bug: "no-retry", step: 99 });
  assert.match(figure.caption, /Fewest checks: Fewest first and Propagation\./);
  assert.match(
    figure.set({ strategy: "backtracking candidates" }).caption,
    /No run found a solution/,
  );
});

test("propagation gives its reasons", () => {
  const figure = new Figure({ puzzle: PUZZLES.inkala, strategy: "propagation", step: 7 });
  assert.match(figure.caption, /5 is forced.*nowhere else in row 5/);
  assert.match(figure.seek(12).caption, /7 is forced.*no other digit fits/);
});
