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

/** These have no listing of their own, and their lines are good in another's. */
const BORROWED = { typescript: "javascript", c: "cpp" };

for (const [name, added] of Object.entries(LOG_LINES)) {
  const language = BORROWED[name] ?? name;
  test(
    `the line to add in ${name} gives a log that plays`,
    { skip: skipWithout(language) },
    async () => {
      const logOf = (bug) => {
        const text = program({ language, strategy: "backtracking", size: 9, bug }, cells);
        return runAlone(
          language,
          text.replace(/^( *)board\[row\]\[col\] = (digit|0)\b.*$/gm, `$&\n$1${added}`),
        );
      };
      const right = await judgeText("log", await logOf(), classic);
      assert.deepEqual([right.outcome, right.findings, right.length], ["solved", [], 8365]);
      assert.deepEqual(stepsOf(right.recorded, 500), named(changesOf(classic)).slice(0, 500));
      const wrong = await judgeText("log", await logOf("no-undo"), classic);
      assert.deepEqual(
        faultsOf(wrong).map(({ kind }) => kind),
        ["no-undo"],
      );
    },
  );
}

test("printed boards play, with prose between them, and so do cells counted from 1", async () => {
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
    [boards[0], ...triples].join("\n").replaceAll("\n", "\r"),
    `\ufeff${boards[0]}\n${triples.join("\n")}\nDone.`.replaceAll("\n", "\r\n"),
  ]) {
    const report = await judgeText("log", text);
    assert.deepEqual([report.outcome, stepsOf(report.recorded)], ["solved", named(changes)]);
  }
  assert.equal(
    (await judgeText("log", `${puzzle}\n\n${triples.join("\n")}`)).recorded.lineAt(2),
    4,
  );
});

test("a log that can't be used says where", async () => {
  await assert.rejects(judgeText("log", "0 2 1\n0 3 2"), /no board to start from/);
  await assert.rejects(
    judgeText("log", "0 2 1\n0 12 2", classic),
    /Line 2: 2 at \(0,12\) is not on a 9×9 board/,
  );
  await assert.rejects(
    judgeText("log", `${classic}\n\n${PUZZLES.backtrack}`),
    /Line 3: This board is 4×4/,
  );
  await assert.rejects(judgeText("answer", solution), /No answer could be read/);
});

test("an answer is checked against the givens as well as the rules", async () => {
  const quoted = (text) => literalOf(text, String);
  const judged = (output) =>
    judgeText(
      "answer",
      `Input\nboard =\n${quoted(classic)}\nOutput\n${quoted(output)}\nExpected\n${quoted(solution)}`,
    );
  const right = await judged(solution);
  assert.deepEqual([right.passed, right.findings], [true, []]);
  assert.equal((await judgeText("answer", solution, classic)).outcome, "solved");

  // A proper grid, but of another puzzle.
  const swapped = await judged(solution.replace(/[12]/g, (digit) => 3 - digit));
  assert.deepEqual(
    [swapped.outcome, swapped.findings.map(({ message }) => message)],
    ["wrong", ["It changes 5 givens, the first at (1,3)."]],
  );
  const kindsIn = async (output) => (await judged(output)).findings.map(({ kind }) => kind);
  assert.deepEqual(await kindsIn(`${solution.slice(0, 2)}6.${solution.slice(4)}`), [
    "bad-check",
    "stops-early",
  ]);
  assert.deepEqual(
    [(await judged(classic)).outcome, await kindsIn(classic)],
    ["wrong", ["stops-early"]],
  );
});

test("only what stands under Output is the answer, whatever was printed or expected", async () => {
  const pasted = (output) =>
    `Input\n${classic}\nStdout\n${solution}\nOutput\n${output}\nExpected\n${solution}`;
  assert.equal((await judgeText("answer", pasted(classic))).outcome, "wrong");
  assert.equal((await judgeText("answer", pasted(solution))).outcome, "solved");
  await assert.rejects(judgeText("answer", pasted("null")), /No answer could be read/);
});

test("no part of a correct solver's log is given a fault", async () => {
  const lines = changesOf(classic).map(
    ({ kind, row, col, digit }) => `${row} ${col} ${kind === "lock" ? digit : 0}`,
  );
  for (let cut = 20; cut < lines.length; cut += 280) {
    for (const part of [lines.slice(0, cut), lines.slice(-cut)])
      assert.deepEqual(
        faultsOf(await judgeText("log", part.join("\n"), classic)),
        [],
        `${part.length} lines`,
      );
  }
});

const linesOf = (events, blank = 0) =>
  events.map(({ kind, row, col, digit }) => `${row} ${col} ${kind === "lock" ? digit : blank}`);
const CHANGES = changesOf(classic);
const judgeLines = (lines, puzzle = classic) => judgeText("log", lines.join("\n"), puzzle);

test("a log with a gap, a stray last line or no erasures is given no fault", async () => {
  const lines = linesOf(CHANGES);
  const byValue = linesOf(CHANGES.filter(({ kind }) => kind === "lock"));
  const logs = [
    [...lines, "0 0 1"],
    [...lines, "0 2 0"],
    [...byValue, "0 2 5", "0 3 2"],
  ];
  for (let cut = 7; cut < 4000; cut += 311)
    logs.push(
      [...lines.slice(0, cut), "...", ...lines.slice(2 * cut, 2 * cut + 500)],
      [...lines.slice(0, cut), "0 0 1"],
      byValue.slice(0, cut),
    );
  for (const [at, log] of logs.entries())
    assert.deepEqual(faultsOf(await judgeLines(log)), [], `log ${at}`);
});

test("an erasure may be written with any blank", async () => {
  for (const blank of ["None", "null", "_", "-", "'.'"])
    assert.equal((await judgeLines(linesOf(CHANGES, blank))).length, 8365, blank);
});

test("a log past the limit still shows an early mistake", async () => {
  const report = await judgeLines(["0 2 1", "0 3 5", "0 5 2", "0 6 4\n0 6 0\n".repeat(500_001)]);
  assert.deepEqual(
    report.findings.map(({ kind }) => kind),
    ["bad-check", "limit"],
  );
  assert.equal(report.findings[0].position, 2);
});

test("a log that ends too soon is told what its strategy needs", async () => {
  const [note] = (await judgeLines(linesOf(CHANGES).slice(0, 2000))).findings;
  assert.deepEqual([note.kind, note.severity], ["slow", "note"]);
  assert.match(note.message, /Backtracking does, which needs 4,208 placements here\./);
});

test("a final board is not taken for the puzzle", async () => {
  for (const text of [solution, [...linesOf(CHANGES), solution].join("\n")])
    await assert.rejects(judgeText("log", text), /no board to start from/);
});

test("what replays can be checked as an answer", async () => {
  const [puzzle, grid] = [classic, solution].map((text) => write(text, "grid"));
  const trace = linesOf(CHANGES).join("\n");
  for (const parts of [
    [puzzle, trace, grid],
    [puzzle, trace],
    [puzzle, puzzle, grid],
  ])
    assert.equal((await judgeText("answer", parts.join("\n\n"))).passed, true);
});

test("a stray word or a marked gap leaves the puzzle readable, and proves nothing", async () => {
  const lines = linesOf(CHANGES);
  for (const stray of ["INFO", "[8000 lines truncated]", "<truncated>"]) {
    const rest = lines.slice(stray === "INFO" ? 300 : 900, 1500);
    const report = await judgeLines(
      [write(classic, "grid"), ...lines.slice(0, 300), stray, ...rest],
      null,
    );
    assert.deepEqual([report.puzzle, faultsOf(report)], [classic, []], stray);
  }
});
