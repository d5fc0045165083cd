// Whether a figure is true of an author's code.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PROGRAMS, mutate, resized } from "../support/programs.js";
import { judge } from "../support/runner.js";

const { compare } = await import("../../www/playground/studio/compare.js");
const { openRun } = await import("../../www/headless.js");
const { PUZZLES } = await import("../../www/lessons/puzzles.js");

const [TEXTBOOK, COPIES] = ["textbook.js", "copies.js"].map((file) => resized(PROGRAMS[file], 4));
const LARGE_NO_UNDO = mutate("textbook.js", "board[row][col] = 0;", "");
const NO_UNDO = resized(LARGE_NO_UNDO, 4);

async function verdict(code, more) {
  const attributes = { puzzle: PUZZLES.backtrack, ...more };
  const report = await judge("javascript", code, { puzzle: attributes.puzzle });
  const session = openRun({ attributes, captions: [], code });
  const changes = report.recorded.changes(Infinity);
  const { signal } = new AbortController();
  return compare({ ...report, changes }, session.track, attributes, signal).finally(() =>
    session.free(),
  );
}

test("code that leaves a digit which the figure erases is not what it shows", async () => {
  assert.equal(
    await verdict(NO_UNDO),
    "Not true of it: at step 34 the figure has erased 2 at (2,2), and your code leaves it.",
  );
  assert.match(await verdict(NO_UNDO, { origin: "1" }), /erased 2 at \(3,3\)/);
});

test("code that erases, copies, or clears its cell after the loop is", async () => {
  const same = "True of it: your code writes the same 7 digits, in the same order.";
  assert.equal(await verdict(TEXTBOOK), same);
  assert.equal(await verdict(COPIES, { lines: "by-value:1" }), same);
  const late = NO_UNDO.replace(/return false;\s*}\s*$/, "board[row][col] = 0; $&");
  assert.equal(await verdict(late), `${same} It erases 1 time, where the figure shows 2.`);
});

test("with no solution, the boards are compared at the end", async () => {
  const puzzle = "2.4334121....234";
  assert.match(await verdict(TEXTBOOK, { puzzle }), /^True of it/);
  assert.match(await verdict(COPIES, { puzzle, lines: "by-value:1" }), /^True of it/);
  assert.match(await verdict(NO_UNDO, { puzzle }), /^Not true of it.*your code leaves it/);
});

test("the figure of a bug is true of code with that bug, and of no other", async () => {
  const figure = { bug: "no-undo", puzzle: PUZZLES.classic };
  const right = PROGRAMS["textbook.js"];
  assert.match(await verdict(LARGE_NO_UNDO, figure), /^True of it[^.]*\.$/);
  assert.match(
    await verdict(right, figure),
    /^Not true of it.*still has 8 at \(0,6\), and your code has erased it/,
  );
});
