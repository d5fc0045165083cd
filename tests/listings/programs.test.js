// The copied programs, run for real, against the engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { SOURCE_FILES } from "../../tools/listings.js";
import { STRATEGIES } from "../../tools/listings/format.js";
import { LANGUAGES, markOf, program } from "../../www/listings/index.js";
import { cellsOf, locateSolve, nameOf } from "./cases.js";
import { EXERCISE } from "./puzzles.js";
import { RUNS } from "./runs.js";
import { logStatement, runAlone, runTogether, skipWithout } from "./toolchains.js";

const PLACING = ["lock", "force"];
const WITH_EXERCISE = ["python", "cpp", "java"];

/** The only change to a program: each line marked as placing a digit also logs it. */
function withLog(choice, text) {
  const lines = text.split("\n");
  for (const { marks, at } of locateSolve(choice, text)) {
    const mark = marks.find((mark) => PLACING.includes(mark));
    if (mark) lines[at] += logStatement(choice.language, mark);
  }
  return lines.join("\n");
}

function printed({ board, illegal }) {
  const size = Math.sqrt(board.length);
  const rows = Array.from({ length: size }, (_, row) => board.slice(row * size, (row + 1) * size));
  const warning = illegal ? "Not a solution: this grid breaks the rules.\n" : "";
  return `${warning}${rows.map((row) => row.join(" ")).join("\n")}\n\n`;
}

/** What a program prints if it does as the engine did. */
function expectedOutput({ choice, events }, { logged }) {
  const log = events.map((event) => {
    const mark = markOf(event);
    if (logged && PLACING.includes(mark))
      return `${mark} ${event.row} ${event.col} ${event.digit}\n`;
    return mark === "solved" && choice.find === "all" ? printed(event) : "";
  });
  const last = events.at(-1);
  if (choice.find === "all") log.push(`Solutions: ${last.solutions}\n`);
  else log.push(last.kind === "solved" ? printed(last) : "No solution found.\n");
  return log.join("");
}

function exerciseJobs(language) {
  if (!WITH_EXERCISE.includes(language)) return [];
  // Copied from a 4×4, since the entry must not depend on the puzzle on show.
  const cells = cellsOf("12343412432121..");
  return STRATEGIES.map((strategy) => ({
    name: `${language} ${strategy} exercise`,
    text: program({ language, strategy, size: 4 }, cells),
    exercise: EXERCISE.puzzle,
    expected: `${EXERCISE.solution}\n`,
  }));
}

test("the runs reach every mark, and every way that a program can end", () => {
  const events = RUNS.flatMap((run) => run.events);
  assert.equal(new Set(events.map(markOf)).size, 15);
  assert.ok(events.some((event) => event.reason === "naked-single"));
  for (const unit of ["row", "column", "box"]) {
    assert.ok(events.some((event) => event.reason === "hidden-single" && event.unit === unit));
  }
  const endings = RUNS.map(({ choice, events }) => ({ ...choice, ...events.at(-1) }));
  assert.ok(endings.some(({ bug, illegal }) => bug === "no-box" && illegal));
  assert.ok(endings.some(({ bug, illegal }) => bug === "no-undo" && illegal));
  assert.ok(endings.some(({ bug, solutions }) => !bug && solutions === 0));
  assert.ok(endings.some(({ bug, solutions }) => !bug && solutions > 1));
});

describe("programs", { concurrency: 2 }, () => {
  for (const [language, title] of Object.entries(LANGUAGES)) {
    const options = { skip: skipWithout(language) };

    test(`${title} places the engine's digits in the engine's order`, options, async () => {
      const jobs = RUNS.map((run) => {
        const choice = { ...run.choice, language };
        const text = withLog(choice, program(choice, run.cells));
        return { name: nameOf(choice), text, expected: expectedOutput(run, { logged: true }) };
      }).concat(exerciseJobs(language));
      const outputs = await runTogether(language, jobs);
      jobs.forEach(({ name, expected }, at) => {
        assert.deepEqual({ [name]: outputs[at].split("\n") }, { [name]: expected.split("\n") });
      });
    });

    test(`a copied ${title} program runs untouched`, options, async () => {
      const run = RUNS.find(
        ({ choice }) => choice.strategy === "propagation" && choice.size === 12,
      );
      const output = await runAlone(language, program({ ...run.choice, language }, run.cells));
      assert.equal(output, expectedOutput(run, { logged: false }));
    });

    test(`the ${title} source file runs with its markers in`, options, async () => {
      const url = new URL(
        `../../www/listings/source/${SOURCE_FILES[language].file}`,
        import.meta.url,
      );
      const output = await runAlone(language, readFileSync(url, "utf8"));
      assert.equal(output, "2 1 4 3\n3 4 1 2\n4 3 2 1\n1 2 3 4\n\n");
    });
  }
});
