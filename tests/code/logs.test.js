// Other languages: logs from the real compilers, and answers to check.
import assert from "node:assert/strict";
import { test } from "node:test";
import { program } from "../../www/listings/index.js";
import { runAlone, skipWithout } from "../listings/toolchains.js";
import { PUZZLES, Solver, line, parse, solve, write } from "../support/engine.js";
import { literalOf } from "../support/programs.js";
import { LOG_LINES, faultsOf, judgeText, stepsOf } from "../support/runner.js";

const { classic } = PUZZLES;
const [{ cells }] = parse(classic);
const solution = line(solve(classic).solution);
const changesOf = (puzzle, options) =>
  [...new Solver(puzzle, options)].filter(({ kind }) => kind === "lock" || kind === "backtrack");
const named = (events) =>
  events.map(({ kind, row, col, digit }) => `${kind} ${row},${col} ${digit}`);

for (const [language, added] of Object.entries(LOG_LINES)) {
  test(
    `the line to add in ${language} gives a log that plays`,
    { skip: skipWithout(language) },
    async () => {
      const logOf = (bug) => {
        const text = program({ language, strategy: "backtracking", size: 9, bug }, cells);
        return runAlone(
          language,
          text.replace(/^( *)board\[row\]\[col\] = (digit|0)\b.*$/gm, `$&\n$1${added}`),
        );
      };
      const right = judgeText("log", await logOf(), classic);
      assert.deepEqual([right.outcome, right.findings, right.length], ["solved", [], 8365]);
      assert.deepEqual(stepsOf(right.recorded, 500), named(changesOf(classic)).slice(0, 500));
      const wrong = judgeText("log", await logOf("no-undo"), classic);
      assert.deepEqual(
        faultsOf(wrong).map(({ kind }) => kind),
        ["no-undo"],
      );
    },
  );
}

test("printed boards play, with prose between them, and so do cells counted from 1", () => {
  const puzzle = PUZZLES.backtrack;
  const run = new Solver(puzzle);
  const boards = [write(puzzle, "grid")];
  for (const { kind } of run)
    if (kind === "lock" || kind === "backtrack")
      boards.push(write({ size: 4, cells: run.board }, "grid"));
  const changes = changesOf(puzzle);
  const triples = changes.map(
    ({ kind, row, col, digit }) => `(${row + 1}, ${col + 1}) = ${kind === "lock" ? digit : "."}`,
  );
  for (const text of [
    boards.join("\nTrying:\n"),
    `\ufeff${boards[0]}\n${triples.join("\n")}\nDone.`.replaceAll("\n", "\r\n"),
  ]) {
    const report = judgeText("log", text);
    assert.deepEqual([report.outcome, stepsOf(report.recorded)], ["solved", named(changes)]);
  }
  assert.equal(judgeText("log", `${puzzle}\n\n${triples.join("\n")}`).recorded.lineAt(2), 4);
});

test("a log that can't be used says where", () => {
  assert.throws(() => judgeText("log", "0 2 1\n0 3 2"), /no board to start from/);
  assert.throws(
    () => judgeText("log", "0 2 1\n0 12 2", classic),
    /Line 2: 2 at \(0,12\) is not on a 9×9 board/,
  );
  assert.throws(
    () => judgeText("log", `${classic}\n\n${PUZZLES.backtrack}`),
    /Line 3: This board is 4×4/,
  );
  assert.throws(() => judgeText("answer", solution), /No answer could be read/);
});

test("an answer is checked against the givens as well as the rules", () => {
  const quoted = (text) => literalOf(text, String);
  const judged = (output) =>
    judgeText(
      "answer",
      `Input\nboard =\n${quoted(classic)}\nOutput\n${quoted(output)}\nExpected\n${quoted(solution)}`,
    );
  assert.deepEqual([judged(solution).outcome, judged(solution).findings], ["solved", []]);
  assert.equal(judgeText("answer", solution, classic).outcome, "solved");

  // A proper grid, but of another puzzle.
  const swapped = judged(solution.replace(/[12]/g, (digit) => 3 - digit));
  assert.deepEqual(
    [swapped.outcome, swapped.findings.map(({ message }) => message)],
    ["wrong", ["It changes 5 givens, the first at (1,3)."]],
  );
  const kindsIn = (output) => judged(output).findings.map(({ kind }) => kind);
  assert.deepEqual(kindsIn(`${solution.slice(0, 2)}6.${solution.slice(4)}`), [
    "bad-check",
    "stops-early",
  ]);
  assert.deepEqual([judged(classic).outcome, kindsIn(classic)], ["wrong", ["stops-early"]]);
});

test("only what stands under Output is the answer, whatever was printed or expected", () => {
  const pasted = (output) =>
    `Input\n${classic}\nStdout\n${solution}\nOutput\n${output}\nExpected\n${solution}`;
  assert.equal(judgeText("answer", pasted(classic)).outcome, "wrong");
  assert.equal(judgeText("answer", pasted(solution)).outcome, "solved");
  assert.throws(() => judgeText("answer", pasted("null")), /No answer could be read/);
});

test("no part of a correct solver's log is given a fault", () => {
  const lines = changesOf(classic).map(
    ({ kind, row, col, digit }) => `${row} ${col} ${kind === "lock" ? digit : 0}`,
  );
  for (let cut = 20; cut < lines.length; cut += 280) {
    for (const part of [lines.slice(0, cut), lines.slice(-cut)])
      assert.deepEqual(
        faultsOf(judgeText("log", part.join("\n"), classic)),
        [],
        `${part.length} lines`,
      );
  }
});
