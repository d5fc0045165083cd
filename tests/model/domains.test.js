// Forward checking and arc consistency in a widget: captions, lessons, and each panel's reading of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { allQuestions } from "../../www/features/predict/questions.js";
import { layoutOf } from "../../www/features/tree/nodes.js";
import { PUZZLES } from "../../www/lessons/puzzles.js";
import { Figure } from "../support/figure.js";
import { textOf } from "../listings/cases.js";

const checking = (more) =>
  new Figure({ puzzle: PUZZLES.backtrack, strategy: "forward-checking", ...more });
const captionAt = (step, more) => checking({ step, ...more }).caption;
const digitsAt = (figure, row, col) =>
  figure.scene.track.run.pencilMarks[row * 4 + col].toString(2);

test("each step says what was struck, by what, and what was restored", () => {
  assert.match(captionAt(0), /^5 empty cells: each is a variable/);
  assert.equal(
    captionAt("select 2,0"),
    "The first variable with no digit is (2,0). Its domain is 1, 4.",
  );
  assert.equal(
    captionAt("strike 2,3"),
    "(2,0) holds 1, so 1 is struck from the domain of (2,3). Left: none.",
  );
  assert.equal(
    captionAt("wipeout"),
    "Wipe-out: the domain of (2,3) is empty, so the guess at (2,0) fails at once.",
  );
  assert.equal(
    captionAt("backtrack"),
    "Backtrack: 1 is erased from (2,0). Next up: 4. The digit that it struck is restored.",
  );
  assert.equal(
    captionAt("select 2,2", { pick: "fewest" }),
    "(2,2) has the smallest domain (MRV): 2.",
  );
  assert.equal(
    captionAt(1, { strategy: "arc-consistency" }),
    "(2,3) can only be 1, so 1 is struck from the domain of (2,0). Left: 4.",
  );
});

test("a domain that is empty before any guess is named as the reason", () => {
  assert.match(
    captionAt("end", { puzzle: "12.....3...4...." }),
    /^The domain of \(0,3\) is empty before any guess/,
  );
  assert.match(
    captionAt("wipeout", { puzzle: ".32.12.....1....", strategy: "arc-consistency" }),
    /is empty before any guess/,
  );
});

test("the lessons say what their runs do", () => {
  const placements = (more) => checking({ step: "end", ...more }).scene.track.stats.locks;
  assert.deepEqual(
    [placements(), placements({ strategy: "backtracking" }), placements({ pick: "fewest" })],
    [6, 7, 5],
  );
  for (const lesson of ["forward-checking", "arc-consistency"]) {
    const figure = new Figure({ lesson });
    while (!figure.scene.live.atEnd) figure.next();
    assert.equal(figure.model.error, null);
    assert.equal(figure.scene.track.event.kind, "solved");
  }
  const consistent = new Figure({ lesson: "arc-consistency" }).next();
  assert.deepEqual(consistent.scene.track.event, {
    ...{ kind: "strike", row: 2, col: 0, depth: 0, digit: 1 },
    ...{ by: { row: 2, col: 3 }, candidates: [4] },
  });
  assert.deepEqual(consistent.scene.track.arcs(99).first.at(-1)[1], { row: 2, col: 0 });
  consistent.next();
  assert.equal(consistent.scene.track.arcs(99).length, 0);
  assert.deepEqual(
    [
      [0, 1],
      [2, 0],
      [2, 2],
      [2, 3],
      [3, 0],
    ].map((cell) => digitsAt(consistent, ...cell)),
    ["1", "1000", "10", "1", "1"],
  );
  assert.equal(consistent.seek(Infinity).scene.track.stats.backtracks, 0);
});

test("pick changes the run and the listing, and a bug is refused by the strategy's name", () => {
  const codeOf = ({ scene }) => scene.code.listing.lines.map(textOf).join("");
  assert.match(codeOf(checking()), /cell = cells\[0\]/);
  assert.match(codeOf(checking().set({ pick: "fewest" })), /cell = min\(cells/);
  assert.match(
    checking({ pick: "last" }).model.error.message,
    /Unknown pick "last"\. Use one of: first, fewest/,
  );
  assert.equal(
    checking({ bug: "no-undo" }).model.error.message,
    'The bug lab doesn\'t cover the strategy "forward-checking".',
  );
});

test("no call waits for a guess whose inference is still going on", () => {
  const waiting = (step) => checking({ step }).scene.code.notes.recurse;
  assert.deepEqual(["lock 2,0", "strike 2,3", "wipeout", "select 2,2"].map(waiting), [
    "1 waiting",
    "1 waiting",
    "1 waiting",
    "2 waiting",
  ]);
});

test("a wipe-out is a cut leaf, a dead end to go to, and never the answer to a quiz", () => {
  const figure = checking({ panels: "why" });
  const [events] = figure.scene.track.histories(100);
  const cut = layoutOf(events)
    .root.leaves()
    .filter(({ data }) => data.cutAt < Infinity);
  assert.deepEqual(
    cut.map(({ data, parent }) => [data.row, data.col, parent.data.digit]),
    [[2, 3, 1]],
  );

  assert.equal(figure.move(figure.state("why").toDeadEnd()).scene.track.event.kind, "wipeout");
  assert.deepEqual(figure.move(figure.state("why").toWrongGuess()).scene.track.event, {
    kind: "lock",
    row: 2,
    col: 0,
    depth: 1,
    digit: 1,
  });

  const answers = allQuestions(events, 0, false).map(({ reveal }) => events[reveal - 1].kind);
  assert.deepEqual(answers, ["select", "select", "select", "select"]);
});

test("all six strategies can race", () => {
  const strategy = "backtracking candidates mrv propagation forward-checking arc-consistency";
  const race = checking({ mode: "race", strategy, pick: "fewest", step: "end" });
  assert.deepEqual(
    race.scene.track.lanes().map(({ state, tries }) => `${state} ${tries}`),
    [17, 7, 5, 0, 5, 5].map((tries) => `solved ${tries}`),
  );
});
