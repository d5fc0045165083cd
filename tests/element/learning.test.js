import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES, Solver } from "../support/engine.js";
import { cell, open, part, position, press, seek, set, shows, text } from "../support/page.js";

/** What the run does next, worked out apart from the widget. */
function ahead(puzzle, strategy, from) {
  const run = new Solver(puzzle, { strategy });
  run.seek(from);
  for (const event of run) if (event.kind !== "backtrack") return event;
}

/** Answers every question, wrongly when `errs` says so. Returns the kinds that were asked. */
async function takeQuiz(page, puzzle, strategy, errs) {
  const asked = [];
  for (
    await press(page, "Next");
    !/You got/.test(await text(page, "caption"));
    await press(page, "Next")
  ) {
    const question = await text(page, "caption");
    const truth = ahead(puzzle, strategy, await position(page));
    const isWrong = errs(asked.length);
    // No answer is ever the cell that is being asked about.
    const here = await page.evaluate(() => window.el.event);
    const pick = ({ row, col }) => cell(page, row, col).click();
    const kind = /Clash or lock|blocks it|takes next|returns to/.exec(question)[0];
    if (kind === "Clash or lock")
      await press(page, (truth.kind === "clash") !== isWrong ? "Clash" : "Lock");
    else await pick(isWrong ? here : (truth.conflicts?.at(-1) ?? truth));
    if (kind === "returns to") await press(page, truth.digit ? String(truth.digit) : "None left");

    const reply = await text(page, "caption");
    assert.match(reply, isWrong ? /^Not quite/ : /^Right/, question);
    assert.ok(reply.includes(`(${truth.row},${truth.col})`), reply);
    asked.push(kind);
  }
  return asked;
}

test("predict: all four questions, right and wrong answers, and a score", async (t) => {
  const page = await open(t, '<sudoku-stepper lesson="predict"></sudoku-stepper>');
  const asked = await takeQuiz(page, PUZZLES.backtrack, "backtracking", (index) => index % 2 === 0);
  assert.equal(new Set(asked).size, 4);
  assert.match(
    await text(page, "caption"),
    new RegExp(`${Math.floor(asked.length / 2)} of ${asked.length} right`),
  );
  await press(page, "Reset");
  await takeQuiz(page, PUZZLES.backtrack, "backtracking", (index) => index % 2 === 1);

  await set(page, { puzzle: PUZZLES.inkala, strategy: "propagation" });
  assert.ok(
    (await takeQuiz(page, PUZZLES.inkala, "propagation", () => false)).includes("returns to"),
  );
  assert.match(await text(page, "caption"), /10 of 10/);
});

test("predict: play stops at a question, and the keyboard answers it", async (t) => {
  const page = await open(t, '<sudoku-stepper mode="predict" speed="max"></sudoku-stepper>');
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await keys("Tab", "Space");
  await shows(page, "caption", "tries 1 at (0,1). Clash or lock?");
  await keys("Tab", "Enter");
  await shows(page, "caption", "Right.");
  await keys("Enter");
  await shows(page, "caption", "1 is locked at (2,0). Pick the cell");
  await keys("ArrowRight", "ArrowRight", "Enter");
  await shows(page, "score", "2 of");
});

test("race: one clock, and the work of each strategy", async (t) => {
  const page = await open(
    t,
    `<sudoku-stepper mode="race" puzzle="${PUZZLES.inkala}" strategy="candidates mrv propagation"></sudoku-stepper>`,
  );
  await seek(page, 5000);
  const lanes = await part(page, "lane").locator(".note").allTextContents();
  assert.deepEqual(
    lanes.map((lane) => lane.trim()),
    ["step 5,000", "step 5,000", "solved at step 4,155"],
  );
  await set(page, { speed: "max" });
  await press(page, "Play");
  await shows(page, "caption", "Fewest steps: Propagation. Fewest checks: Candidates.");
  assert.equal(await position(page), 396_345);
  assert.match(
    await text(page, "chart"),
    /50K tries 446K checks.*10K tries 3\.2M checks.*192 tries 563K checks/,
  );
  await set(page, { strategy: "mrv mrv" });
  assert.match(await text(page, "error"), /two to four different/);
});

test("why: what blocks each digit, and the guess to blame", async (t) => {
  const page = await open(
    t,
    `<sudoku-stepper puzzle="${PUZZLES.backtrack}" panels="why" step="21"></sudoku-stepper>`,
  );
  await press(page, "Go to a dead end");
  await shows(page, "why", /1\s+is in row 2 at \(2,0\)[^]*2\s+fits, but failed after 11 steps/);
  await press(page, "Find the wrong guess");
  await shows(page, "why", /1 at \(2,0\) is the earliest guess.*22 steps/);
  assert.equal(await position(page), 6);

  // With two solutions, a dead end after the first is nobody's fault.
  const cases = [
    [{ puzzle: "..343412..434321", find: "all", step: "30" }, "No guess is wrong"],
    [{ puzzle: "1......2..1..2..", find: null, step: "12" }, "this puzzle has no solution"],
  ];
  for (const [attributes, verdict] of cases) {
    await set(page, attributes);
    await press(page, "Find the wrong guess");
    await shows(page, "why", verdict);
  }
});

test("bug lab: the marked change, the first difference and the outcome", async (t) => {
  const page = await open(t, "<sudoku-stepper></sudoku-stepper>");
  const { BUG_PUZZLES } = await import("../../www/listings/bug-puzzles.js");
  const outcomes = {
    "no-undo": "though the puzzle has a solution",
    "no-stop": "unsolves it again",
    "no-retry": "though the puzzle has a solution",
    "no-box": "breaks the rules",
  };
  for (const [bug, outcome] of Object.entries(outcomes)) {
    await set(page, { bug, puzzle: BUG_PUZZLES[bug] });
    await shows(page, "bug", outcome);
    assert.ok((await page.locator(".line.changed").count()) > 0);
    await page.getByRole("button", { name: /first difference/ }).click();
    const buggy = [...new Solver(BUG_PUZZLES[bug], { bug })];
    const correct = [...new Solver(BUG_PUZZLES[bug])];
    assert.equal(
      await position(page),
      1 + buggy.findIndex((event, at) => event.kind !== correct[at]?.kind),
    );
    await seek(page, Infinity);
    assert.doesNotMatch(await text(page, "caption"), /Solved|has no solution/);
  }
  await set(page, { bug: "no-retry", puzzle: PUZZLES.walkthrough });
  await shows(page, "bug", /true solution[^]*No step was found/);
});

test("propagation gives its reasons", async (t) => {
  const page = await open(
    t,
    `<sudoku-stepper puzzle="${PUZZLES.inkala}" strategy="propagation" step="7"></sudoku-stepper>`,
  );
  assert.match(await text(page, "caption"), /5 is forced.*nowhere else in row 5/);
  await seek(page, 12);
  assert.match(await text(page, "caption"), /7 is forced.*no other digit fits/);
});
