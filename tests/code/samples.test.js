// Programs that are easy to misjudge. samples/expected.json says which are right under their real tools, and why.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { languageOf } from "../support/programs.js";
import { faultsOf, judge } from "../support/runner.js";

const read = (file) => readFileSync(new URL(`samples/${file}`, import.meta.url), "utf8");

/** The first finding of each broken one: its kind, the line at which it shows, and what it says. */
const FIRST_FINDINGS = {
  "box-origin-own-board.py": ["bad-check", 31, /the box has/],
  "box-two-columns.py": ["bad-check", 31, /the box has/],
  "check-returns-nothing.py": [
    "bad-check",
    29,
    /At \(0,2\), fits turned down 1, 2,? and 4, which are legal/,
  ],
  "column-check.py": ["bad-check", 31, /column \d has/],
  "digit-range.js": ["digit-skipped", 18, /without writing 9/],
  "input-left-as-text.py": ["no-board", 28, /without writing a digit/],
  "judge-entry-forgets-self.py": ["error", 3, /NameError/],
  "judge-gets-integers.py": ["judge", 24, /holds characters/],
  "judge-helper-gives-up-early.py": ["no-retry", 11, /never tries another digit/],
  "loops-after-solving.py": ["endless", 19, /stopped in this loop/],
  "printer-error-hides-no-undo.js": ["no-undo", 18, /leaves it on the board/],
  "recursion-hides-swapped-write.py": ["given-changed", 31, /changes the given/],
  "result-of-call-dropped.js": ["no-stop", 18, /undoes the solution/],
  "singles-in-own-records.js": ["endless", 4, /stopped in this loop/],
  "sketch-with-key-handler.js": ["never-guesses", 29, /never guesses/],
  "undo-compares.py": ["no-undo", 31, /leaves it on the board/],
  "zero-as-a-digit.py": ["bad-check", null, /tries "0" as a digit/],
};
/** It reads input in a form that no run bears out, so the reader is asked. */
const UNPROVEN = "input-left-as-text.py";
/** These define a solver, and neither call it nor print. */
const SILENT = ["class-only.js", "symbols-as-argument.py", "typed-solver.ts"];

for (const [file, { correct, solvesClassic }] of Object.entries(
  JSON.parse(read("expected.json")),
)) {
  test(`${file} is ${correct ? "not blamed" : "caught"}`, async () => {
    const judging = judge(languageOf(file), read(file), {
      seconds: file.startsWith("loops") ? 1 : 60,
    });
    const report = await judging;
    assert.equal(report.passed, correct);
    if (correct) {
      assert.deepEqual([report.findings, report.length], [[], 8365]);
      return assert.equal(/5\D+3\D+4\D+6\D+7/.test(report.output), !SILENT.includes(file));
    }
    const [kind, line, message] = FIRST_FINDINGS[file];
    const [first] = report.findings;
    assert.deepEqual(
      [report.outcome === "solved", first.kind, first.line],
      [solvesClassic, kind, line],
    );
    assert.deepEqual(faultsOf(report), file === UNPROVEN ? [] : [first]);
    assert.match(first.message, message);
  });
}
