import assert from "node:assert/strict";
import { test } from "node:test";
import { LONG_RUN, PUZZLES, Solver, line, parse, vector } from "../support/engine.js";

test("every pinned trace crosses to JavaScript unchanged", () => {
  for (const trace of JSON.parse(vector("traces.json"))) {
    const run = new Solver(trace.puzzle, { strategy: trace.strategy, find: trace.find });
    const events = [];
    for (const event of run) if (events.push(event) === 120) break;
    assert.deepEqual(events, trace.firstEvents);
    assert.equal(run.seek(Infinity), true);
    assert.deepEqual(
      [run.position, run.length, run.stats],
      [trace.length, trace.length, trace.stats],
    );
    assert.equal(run.solutions, trace.solutions.length);
    assert.equal(run.step(), null);
    run.free();
  }
});

test("back returns the event now current, and null at the start", () => {
  const run = new Solver(parse(PUZZLES.backtrack)[0]);
  assert.deepEqual([run.event, run.length], [null, null]);
  const events = [...run];
  for (let position = 45; position > 0; position--)
    assert.deepEqual(run.back(), events[position - 1]);
  assert.deepEqual([run.back(), run.back(), run.position], [null, null, 0]);
});

test("the board is a copy, and the stack describes each call", () => {
  const run = new Solver(PUZZLES.backtrack);
  run.seek(27);
  run.board.fill(9);
  assert.equal(line(run.board), "2143341213...234");
  assert.deepEqual(run.stack.slice(1), [
    {
      row: 2,
      col: 0,
      digit: 1,
      left: [2, 3, 4],
      start: 4,
      lockedAt: 6,
      reason: null,
      finished: [],
    },
    {
      ...{ row: 2, col: 2, digit: 0, left: [], start: 7, lockedAt: null, reason: null },
      finished: [{ digit: 2, start: 11, end: 22, solutions: 0 }],
    },
  ]);
  assert.deepEqual(run.blame(), { fault: "guess", depth: 1 });
  assert.deepEqual(run.depthAt(34, { since: 11 }), { depth: 2, held: 1 });
  assert.deepEqual(run.locate({ kind: "lock" }, { to: 0 }), { status: "found", position: 11 });
  assert.deepEqual(run.locate({ kind: "exhausted" }), { status: "none" });
  assert.equal(run.position, 27);
});

test("the long run scans in slices and matches its marks", () => {
  const run = new Solver(LONG_RUN.puzzle);
  assert.equal(run.seek(1e9, { budgetMs: 0 }), false);
  const { position } = run;
  assert.equal(run.scan(0), false);
  while (!run.scan(8));
  assert.deepEqual([run.position, run.length], [position, LONG_RUN.length]);
  for (const mark of LONG_RUN.marks) {
    run.seek(mark.position);
    assert.deepEqual([line(run.board), run.event.kind], [mark.board, mark.kind]);
  }
  run.seek(Infinity);
  assert.deepEqual([line(run.board), run.stats], [LONG_RUN.solution, LONG_RUN.stats]);
  run.free();
});

test("positions are exact past 2^32", () => {
  const run = new Solver(".".repeat(256), { find: "all" });
  run.seek(2 ** 32 + 7);
  const { event } = run;
  run.step();
  assert.deepEqual([run.back(), run.position, run.length], [event, 2 ** 32 + 7, null]);
  run.free();
});

test("the box option turns the boxes", () => {
  const puzzle = `1${".".repeat(12)}1${".".repeat(22)}`;
  assert.equal(new Solver(puzzle).box, "2x3");
  assert.throws(() => new Solver(puzzle, { box: "3x2" }), {
    code: "conflict",
    cells: [
      { row: 0, col: 0 },
      { row: 2, col: 1 },
    ],
  });
});
