// A teacher's puzzles, which a program is given after ours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES, line, solve } from "../support/engine.js";
import { ASSIGNED, PROGRAMS, TYPED, languageOf, literalOf, mutate } from "../support/programs.js";
import { judge, kindsOf, repair } from "../support/runner.js";

const PY = "textbook.py";
const puzzles = [ASSIGNED.solvable, ASSIGNED.unsolvable];
const passesOf = (report) => report.puzzles.map(({ passed }) => passed);
const script = (driver) => `${PROGRAMS[PY]}\nboard = ${literalOf(PUZZLES.classic)}\n${driver}\n`;
const wrapped = (body) => `${PROGRAMS[PY]}\ndef solve_sudoku(board):\n    ${body}\n`;

for (const file of [
  PY,
  "copies.py",
  "judge-class.py",
  "reads-input.py",
  "string.js",
  "tables.js",
  "contest.cpp",
  "judge.java",
])
  test(`${file} passes a puzzle that has a solution, and one that has none`, async () => {
    const report = await judge(languageOf(file), PROGRAMS[file] ?? TYPED[file], { puzzles });
    assert.deepEqual(
      report.puzzles,
      puzzles.map((puzzle) => ({ puzzle, passed: true })),
    );
    assert.deepEqual([report.passed, report.trials], [true, { count: 69, solved: 69 }]);
  });

test("with no solution, a program may return, print or raise, and may not claim success or crash", async () => {
  const cases = [
    [wrapped("if not solve(board): raise ValueError('No solution')"), undefined],
    [wrapped("return board if solve(board) else None"), undefined],
    [script("print(board if solve(board) else 'No solution')"), undefined],
    [wrapped("solve(board)\n    return True"), "false-success"],
    [
      wrapped("return board if solve(board) else [[cell or 1 for cell in row] for row in board]"),
      "false-success",
    ],
    [script("answer = board if solve(board) else None\nfor row in answer: print(row)"), "error"],
  ];
  for (const [code, kind] of cases) {
    const report = await judge("python", code, { puzzles });
    const expected = [!kind, [true, !kind], kind ? [[kind, "fault"]] : []];
    assert.deepEqual(
      [report.passed, passesOf(report), kindsOf(report)],
      expected,
      code.slice(-120),
    );
    if (kind) assert.equal(report.findings[0].puzzle, ASSIGNED.unsolvable);
    // The search's own `return False` is not where that claim was made.
    if (code.endsWith("return True\n")) assert.equal(report.findings[0].line, null);
  }
});

test("a solver that only returns True, or prints a fixed answer, passes no puzzle", async () => {
  const answer = literalOf(line(solve(ASSIGNED.solvable).solution));
  for (const code of ["def solve(board):\n    return True", `print(${answer})`]) {
    const report = await judge("python", code, { puzzles, puzzle: ASSIGNED.solvable });
    assert.deepEqual([report.passed, passesOf(report)], [false, [false, false]], code);
  }
});

test("each puzzle is tried even after ours have failed", async () => {
  const easy = line(solve(PUZZLES.classic).solution).replace("5", ".");
  const code = mutate(PY, "range(1, 10)", "range(1, 9)");
  const report = await judge("python", code, { puzzles: [ASSIGNED.solvable, easy] });
  assert.deepEqual([report.passed, passesOf(report)], [false, [false, true]]);
});

test("a puzzle that is too hard costs the pass, and is no fault and nothing to fix", async () => {
  const report = await judge("python", PROGRAMS[PY], {
    puzzles: [PUZZLES.billion, ASSIGNED.solvable],
    seconds: 1,
  });
  assert.deepEqual(
    [report.passed, passesOf(report), kindsOf(report)],
    [false, [false, true], [["slow", "note"]]],
  );
  assert.equal(report.findings[0].puzzle, PUZZLES.billion);
  assert.equal(report.result.goal, undefined);
});

test("a hard puzzle gets more work than a trial of ours does", async () => {
  const report = await judge("javascript", PROGRAMS["textbook.js"], { puzzles: [PUZZLES.inkala] });
  const [{ run }] = report.result.assigned;
  assert.deepEqual([report.passed, report.result.runs.get(run).total], [true, 99_056]);
});

test("a program for another size is given none of them, and doesn't pass", async () => {
  const report = await judge("python", PROGRAMS[PY], { puzzles: [PUZZLES.backtrack] });
  assert.deepEqual(
    [report.passed, passesOf(report), kindsOf(report)],
    [false, [false], [["puzzle", "note"]]],
  );
});

test("a fix must pass them too", async () => {
  const report = await judge("python", wrapped("solve(board)\n    return True"), { puzzles });
  const { code } = await repair(report);
  assert.equal((await judge("python", code, { puzzles })).passed, true, code);
});
