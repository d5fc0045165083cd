import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES, Solver } from "../support/engine.js";
import { cell, open, part, position, press, seek, set, shows, text } from "../support/page.js";
import { mutate } from "../support/programs.js";
import { downloaded } from "../support/browser.js";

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
    // No answer is ever the cell that is being asked about, and that is no given.
    const here = await page.evaluate(() => window.el.event);
    const pick = ({ row, col }) => cell(page, row, col).click();
    const kind = /Clash or lock|blocks it|takes next|returns to/.exec(question)[0];
    if (kind === "Clash or lock")
      await press(page, (truth.kind === "clash") !== isWrong ? "Clash" : "Lock");
    else await pick(isWrong ? here : (truth.conflicts?.at(-1) ?? truth));
    if (kind === "returns to") await press(page, truth.digit ? String(truth.digit) : "None left");
    else if (kind !== "Clash or lock") await page.getByRole("button", { name: /^Check/ }).click();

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
  await keys("ArrowRight", "ArrowRight", "Enter");
  await shows(page, "caption", "Right.");
  await keys("Enter");
  await shows(page, "caption", "1 is locked at (2,0). Pick the cell");
  await keys("ArrowRight", "ArrowRight", "Enter", "Enter");
  await shows(page, "score", "2 of");
});

test("predict: a second Enter on Next answers nothing", async (t) => {
  const page = await open(t, '<sudoku-stepper mode="predict"></sudoku-stepper>');
  await page.getByRole("button", { name: "Next" }).press("Enter");
  await page.keyboard.press("Enter");
  assert.match(await text(page, "caption"), /Clash or lock\?$/);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows(page, "caption", "Not quite.");
});

test("predict: a double click loses nothing, and the score reaches an iframe's parent and a file", async (t) => {
  const page = await open(
    t,
    `<script>addEventListener("message", ({ data }) => data.score && (window.told = data))</script>
    <iframe src="/embed.html?mode=predict&seed=Ada&range=0-8&puzzle=${PUZZLES.backtrack}" width="800" height="700"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Next" }).dblclick();
  await shows(frame, "caption", "Clash or lock?");
  await press(frame, "Clash");
  await press(frame, "Next");
  while (!/You got/.test(await text(frame, "caption"))) {
    await press(frame, "Skip");
    await press(frame, "Next");
  }
  const { type, score } = await (await page.waitForFunction(() => window.told)).jsonValue();
  assert.equal(type, "sudoku-stepper:score");
  assert.deepEqual(score, await frame.locator("sudoku-stepper").evaluate((one) => one.score));
  assert.deepEqual(
    score.answers.map(({ given }) => given),
    [{ clashes: true }, ...Array(score.count - 1).fill(null)],
  );
  assert.match(
    String(await downloaded(page, () => press(frame, "Save my answers"))),
    new RegExp(
      `Seed: Ada\nScore: ${score.right} of ${score.count}[^]*lock\\?\nClash: (right|wrong)\n[^]*No answer`,
    ),
  );
});

test("the report of a run reaches an iframe's parent", async (t) => {
  const code = mutate("textbook.js", "board[row][col] = 0;", "");
  const query = new URLSearchParams({ mode: "code", language: "javascript", code });
  const page = await open(
    t,
    `<script>addEventListener("message", ({ data }) => data.report && (window.told = data))</script>
    <iframe src="/embed.html?${query}" width="800" height="900"></iframe>`,
  );
  await page
    .frameLocator("iframe")
    .getByRole("button", { name: /^Run\b(?! back)/ })
    .click();
  const { type, version, report } = await (
    await page.waitForFunction(() => window.told)
  ).jsonValue();
  assert.deepEqual(
    [type, version, report.outcome, report.findings[0].kind],
    ["sudoku-stepper:report", 1, "wrong", "no-undo"],
  );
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
  assert.match(await text(page, "error"), /two or more different/);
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
});

test("bug lab: the marked change, the first difference and the outcome", async (t) => {
  const page = await open(t, '<sudoku-stepper bug="no-undo"></sudoku-stepper>');
  assert.doesNotMatch(await text(page, "bug"), /though the puzzle/);
  await page.locator("[part~=bug] .link").click();
  await shows(page, "bug", "though the puzzle has a solution");
  assert.equal(await page.locator(".line.changed").count(), 1);
  await press(page, "Go to the first difference: step 21");
  assert.equal(await position(page), 21);
  await set(page, { bug: "no-retry", puzzle: PUZZLES.walkthrough });
  await seek(page, 1000);
  await shows(page, "bug", /true solution[^]*No step was found/);
});
