// A teacher's puzzles, which a program is given after ours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES, line, solve } from "../support/engine.js";
import {
  ASSIGNED,
  PROGRAMS,
  TYPED,
  languageOf,
  lineWith,
  literalOf,
  mutate,
} from "../support/programs.js";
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
      script(
        "def go(board):\n    solve(board)\n    return True\nprint(board if go(board) else 'None')",
      ),
      "false-success",
    ],
    [script("solve(board)\nprint(board)"), undefined],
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
    if (kind === "false-success" && code.includes("    solve(board)\n    return True"))
      assert.equal(report.findings[0].line, lineWith(code, "    solve(board)") + 1);
    if (kind === "error")
      assert.match(report.findings[0].message, /^It is given a puzzle that has no solution/);
  }
});

test("a solver that only returns True, or prints a fixed answer, passes no puzzle", async () => {
  const answer = literalOf(line(solve(ASSIGNED.solvable).solution));
  for (const code of ["def solve(board):\n    return True", `print(${answer})`]) {
    const report = await judge("python", code, { puzzles, puzzle: ASSIGNED.solvable });
    assert.deepEqual([report.passed, passesOf(report)], [false, [false, false]], code);
    assert.ok(report.findings.length > 0, code);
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

test("a hard board that a student has left in their script is not part of the homework", async () => {
  const code = `${PROGRAMS[PY]}\nboard = ${literalOf(PUZZLES.billion)}\nsolve(board)\nprint(board)`;
  assert.equal((await judge("python", code, { puzzles, puzzle: ASSIGNED.solvable })).passed, true);
});

test("a script's wrapper that always says true is caught in each language", async () => {
  const board = literalOf(PUZZLES.classic);
  const inJava = TYPED["script.java"].replace(
    "static void solve",
    "static boolean go() { solve(0); return true; }\n    static void solve",
  );
  const programs = {
    javascript: `${PROGRAMS["textbook.js"]}\nfunction go(board) { solve(board); return true; }\nconst board = ${board};\nif (go(board)) console.log(board.join("\\n"));`,
    c: mutate(
      "script.c",
      "int main(void) {\n    solve(grid, 0);",
      "int go(void) { solve(grid, 0); return 1; }\nint main(void) {\n    if (!go()) return 0;",
    ),
    java: inJava
      .replace("System.exit(0);", "done = true;\nreturn;")
      .replace("rows.get(row).set(col, 0);", "if (done) return;\n$&")
      .replace("        solve(0);\n", "if (go() && !done) System.out.println(rows);\n")
      .replace("    static boolean fits", "static boolean done;\n$&"),
  };
  for (const [language, code] of Object.entries(programs))
    assert.deepEqual(
      kindsOf(await judge(language, code, { puzzles })),
      [["false-success", "fault"]],
      language,
    );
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
