import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/engine.js";
import { BUG_PUZZLES } from "../../www/listings/bug-puzzles.js";
import { eventsOf } from "./runs.js";

function run(bug, strategy = "backtracking") {
  return eventsOf(BUG_PUZZLES[bug], { strategy, find: "first", bug });
}

const kindsOf = (events) => events.map((event) => event.kind);

test("each bug's puzzle has one solution and a short run", () => {
  assert.deepEqual(Object.keys(BUG_PUZZLES), ["no-undo", "no-stop", "no-retry", "no-box"]);
  for (const [bug, puzzle] of Object.entries(BUG_PUZZLES)) {
    assert.equal(solve(puzzle).status, "unique", bug);
    assert.ok(run(bug).length < 40, bug);
  }
});

for (const [bug, strategy] of [
  ["no-undo", "backtracking"],
  ["no-undo", "candidates"],
  ["no-retry", "backtracking"],
]) {
  test(`${bug} misses the solution under ${strategy}`, () => {
    const events = run(bug, strategy);
    assert.ok(kindsOf(events).includes("lock"));
    assert.deepEqual(events.at(-1), { kind: "exhausted", depth: 0, solutions: 0 });
  });
}

test("no-stop solves its puzzle, then erases every digit", () => {
  const kinds = kindsOf(run("no-stop"));
  const after = kinds.slice(kinds.indexOf("solved"));
  assert.equal(after[0], "solved");
  assert.equal(after.filter((kind) => kind === "backtrack").length, 2);
  assert.equal(after.at(-1), "exhausted");
});

test("no-box ends on an illegal grid", () => {
  const { kind, illegal } = run("no-box").at(-1);
  assert.deepEqual({ kind, illegal }, { kind: "solved", illegal: true });
});
