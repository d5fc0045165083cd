// The search for a fix: what it mends, at which line, and what it must never offer.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { PROGRAMS, TYPED, languageOf, lineWith, literalOf, mutate } from "../support/programs.js";
import { STARTERS, coverageFor, judge, repair } from "../support/runner.js";

const MISTAKES = JSON.parse(readFileSync(new URL("mistakes.json", import.meta.url), "utf8"));
const [PY, JS] = ["textbook.py", "textbook.js"];
const mend = async (language, code) => repair(await judge(language, code, { seconds: 2 }));

/** The first line that differs or, where a line was lost, the one before the gap. */
function lineOfMistake(right, wrong) {
  const [before, after] = [right, wrong].map((code) => code.split("\n"));
  const at = after.findIndex((line, at) => line !== before[at]);
  return after[at] === before[at + 1] ? at : at + 1;
}

for (const { file, right, wrong, mistake } of MISTAKES)
  test(`${file}: ${mistake}, in ${JSON.stringify(wrong || right)}`, async () => {
    const [language, code] = [languageOf(file), mutate(file, right, wrong)];
    const fix = await mend(language, code);
    assert.deepEqual(
      fix.steps?.map((step) => [step.mistake, step.line]),
      [[mistake, lineOfMistake(PROGRAMS[file] ?? TYPED[file], code)]],
      fix.code,
    );
    assert.equal((await judge(language, fix.code)).passed, true);
  });

test("a missing global is added, and a call that was left out is given the variables in sight", async () => {
  const counting = mutate(
    "textbook.py",
    "def solve(board):\n",
    "calls = 0\ndef solve(board):\n    calls += 1\n",
  );
  const python = await mend("python", counting);
  assert.match(python.code, /def solve\(board\):\n {4}global calls\n/);
  assert.equal(python.line, lineWith(counting, "def solve("));
  const uncalled = mutate("textbook.js", "if (fits(board, row, col, digit))", "if (fits)").replace(
    /digit(?=[^]*function solve)/g,
    "value",
  );
  assert.match((await mend("javascript", uncalled)).code, /fits\(board, row, col, digit\)/);
});

test("a script with two boards is not mended by giving it the other one", async () => {
  const boards = `easy = ${literalOf(PUZZLES.search)}\nhard = ${literalOf(PUZZLES.classic)}`;
  const driver = `\n${boards}\nboard = hard\nsolve(board)\nprint(board)\n`;
  const fix = await mend(
    "python",
    mutate("textbook.py", "if fits(", "if digit > 9 and fits(") + driver,
  );
  assert.deepEqual([fix.steps.length, fix.code.endsWith(driver)], [1, true], fix.code);
});

test("the lesson's two mistakes are mended, and the symptom is put down to the one that caused it", async () => {
  for (const [language, code] of Object.entries(STARTERS.mend)) {
    const fix = await mend(language, code);
    assert.deepEqual(fix.steps.map(({ mistake, isCause }) => [mistake, isCause]).sort(), [
      ["loopEnd", false],
      ["undo", true],
    ]);
    assert.equal((await judge(language, fix.code)).passed, true);
  }
});

test("a fix keeps the comments, the tabs and the line ends", async () => {
  const styled = (code) =>
    code.replaceAll("    ", "\t").replace(/:$/gm, ":  # why").replaceAll("\n", "\r\n");
  const fix = await mend("python", styled(mutate(PY, "            board[row][col] = 0\n", "")));
  assert.equal(fix.code, styled(PROGRAMS[PY]));
});

test("a right program gets no fix, though it is slow or its puzzle has no solution", async () => {
  for (const puzzle of [PUZZLES.classic, PUZZLES.billion, PUZZLES.classic.replace(".", "5")]) {
    const fix = await repair(await judge("javascript", PROGRAMS[JS], { puzzle, seconds: 0.2 }));
    assert.deepEqual([fix.code, fix.tried], [undefined, 0]);
  }
});

test("a script's puzzle and its own test are never changed", async () => {
  const script = (code, test) =>
    `${code}\ngrid = ${literalOf(PUZZLES.classic)}\nsolve(grid)\nprint(grid)\n${test}\n`;
  const rightTest = "assert grid[0][2] == 4";
  const fix = await mend("python", script(mutate(PY, "range(1, 10)", "range(1, 9)"), rightTest));
  assert.equal(fix.code, script(PROGRAMS[PY], rightTest));
  assert.equal(
    (await mend("python", script(PROGRAMS[PY], "assert grid[0][2] == 5"))).code,
    undefined,
  );
});

test("a change that only hides a bad check is no fix", async () => {
  // Making the other loop wrong too leaves a check of the diagonal's boxes, which solves most puzzles.
  const fix = await mend("javascript", mutate(JS, "c < left + 3", "c < top + 3"));
  assert.equal(fix.code, PROGRAMS[JS]);
});

test("printing every board, with the solution among them, is no fix", async () => {
  const search = mutate(JS, "if (solve(board)) return true;", "solve(board);").replaceAll(
    "return true;\n  const [",
    "return;\n  const [",
  );
  const code = `${search}\nfunction show(board) {\n  solve(board);\n  console.log(board);\n}\nshow(${literalOf(PUZZLES.classic)});`;
  assert.doesNotMatch((await mend("javascript", code)).code ?? "", / {6}show\(board\)/);
});

test("a program that no small change mends gets none", async () => {
  const fix = await mend("javascript", "function solve(board) {\n  board[0][2] = 4;\n}");
  assert.ok(fix.code === undefined && fix.tried > 0);
});

test("a program that solves nothing is tried with its board in other forms", async () => {
  const code = `${mutate(JS, "if (!empty) return true", "if (empty) return true").replaceAll("solve(", "fill(")}
function solve(text) {
  const board = text.match(/.{9}/g).map((row) => [...row].map((cell) => Number(cell) || 0));
  fill(board);
  return board;
}`;
  assert.equal((await mend("javascript", code)).line, lineWith(code, "if (empty)"));
});

test("the cells that a faulty check overlooks are found, and only for a faulty check", async () => {
  const short = await judge("python", mutate(PY, "range(left, left + 3)", "range(left, left + 2)"));
  const { cell, seen, peers } = await coverageFor(short);
  const missed = peers.filter(
    (one) => !seen.some((other) => `${Object.values(one)}` === `${Object.values(other)}`),
  );
  assert.equal(peers.length, 20);
  assert.ok(missed.length > 0 && missed.every(({ row, col }) => col % 3 === 2 && row !== cell.row));
  assert.equal(await coverageFor(await judge("python", mutate(PY, "(1, 10)", "(1, 9)"))), null);
});
