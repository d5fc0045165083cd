import assert from "node:assert/strict";
import { test } from "node:test";
import { LONG_RUN, PUZZLES, Solver, line } from "../support/engine.js";
import {
  cell,
  open,
  openMenu,
  part,
  position,
  press,
  seek,
  set,
  shows,
  text,
} from "../support/page.js";

const widget = (puzzle, more = "") =>
  `<sudoku-stepper puzzle="${puzzle}" ${more}></sudoku-stepper>`;
const boardOf = async (page) => line(await page.evaluate(() => [...window.el.board]));
const arrives = (page, at) =>
  page.waitForFunction((at) => window.el.position === at && !window.el.playing, at);
const ENDLESS = ".".repeat(81);

test("the long run can be typed to, dragged, zoomed and played backwards", async (t) => {
  const page = await open(t, widget(LONG_RUN.puzzle, 'panels="stats stack"'));
  await shows(page, "counter", "0 / 1,452,681,015");
  await openMenu(page);
  for (const mark of LONG_RUN.marks) {
    await page
      .getByRole("textbox", { name: "Go to step" })
      .fill(mark.position.toLocaleString("en"));
    await page.keyboard.press("Enter");
    await arrives(page, mark.position);
    assert.equal(await boardOf(page), mark.board);
  }

  const slider = page.getByRole("slider", { name: "Position in the run" });
  const { x, y, width } = await slider.boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + 10, { steps: 8 });
  await page.mouse.up();
  await page.waitForFunction(() => Math.abs(window.el.position / window.el.length - 0.5) < 0.01);
  const middle = await position(page);
  const run = new Solver(LONG_RUN.puzzle);
  run.seek(middle);
  assert.equal(await boardOf(page), line(run.board));
  assert.equal(await part(page, "stack").getByRole("button").count(), run.stack.length);

  for (let turn = 0; turn < 14; turn++) await press(page, "Zoom in");
  assert.deepEqual(
    [await slider.getAttribute("min"), await slider.getAttribute("max")],
    [middle - 8, middle + 8].map(String),
  );
  await set(page, { speed: "200" });
  await press(page, "Run backwards");
  await page.waitForFunction((from) => window.el.position < from - 30, middle);
  await press(page, "Pause");
  assert.ok(Number(await slider.getAttribute("min")) <= (await position(page)));

  await press(page, "Jump to the end");
  await arrives(page, LONG_RUN.length);
  assert.match(
    await text(page, "stats"),
    /69,175,317.*69,175,316.*69,175,252.*622,577,597.*553,402,281.*9⁶⁴ = 1\.2 × 10⁶¹/,
  );
});

test("an endless run shows progress, pauses, can be cancelled, and never claims an end", async (t) => {
  const page = await open(t, widget(ENDLESS, 'find="all"'));
  await shows(page, "status", /Looking ahead.*Rough estimate/);
  await press(page, "Stop looking");
  await shows(page, "status", "Not finished after");
  await press(page, "Jump to the end");
  await press(page, "Cancel");
  const stopped = await position(page);
  await press(page, "Next");
  assert.equal(await position(page), stopped + 1);
  assert.match(await text(page, "counter"), /\/ …$/);
  assert.deepEqual(await page.evaluate(() => [window.el.length, window.heard]), [null, []]);
  await press(page, "Keep looking");
  await shows(page, "status", "Looking ahead");
});

test("a debugger's moves and breakpoints", async (t) => {
  const page = await open(t, widget(PUZZLES.backtrack, 'panels="code debug" speed="max"'));
  const moves = [
    [5, "Step over", 28],
    [28, "Later backtrack", 28],
  ];
  for (const [from, name, to] of moves) {
    await seek(page, from);
    await press(page, name);
    await arrives(page, to);
  }
  assert.match(await text(page, "debug"), /none that way/);

  await press(page, "Reset");
  await press(page, "Break on line 12");
  await cell(page, 3, 0).click();
  for (const stop of [21, 27, 43]) {
    await press(page, "Play");
    await arrives(page, stop);
  }
  await press(page, "Run backwards");
  await arrives(page, 27);
  await press(page, "Clear breakpoints");
  await press(page, "Play");
  await arrives(page, 46);
});

test("stepping over skims a subtree of millions", async (t) => {
  const page = await open(t, widget(LONG_RUN.puzzle, 'panels="debug tree" step="5"'));
  await press(page, "Step over");
  await arrives(page, 233_965_016);
  await press(page, "As text");
  await press(
    page,
    "2 at (0,0) stands for 233,965,011 steps, from step 5. No solution agrees with it.",
  );
  await arrives(page, 5);
});

test("the stack, tree and heat follow a seek, and take clicks", async (t) => {
  const page = await open(t, widget(PUZZLES.backtrack, 'panels="stack tree heat" step="45"'));
  assert.match(await text(page, "stack"), /4 \(3,0\) 1 left: 2, 3, 4.*1 \(2,0\) 4 left: none/);
  const warmth = (row, col) =>
    page.evaluate(
      ([row, col]) => {
        const canvas = window.el.shadowRoot.querySelector("canvas");
        const at = (line) => canvas.width * (0.06 + 0.235 * (line + 0.15));
        return canvas.getContext("2d").getImageData(at(col), at(row), 1, 1).data[3];
      },
      [row, col],
    );
  assert.ok((await warmth(2, 0)) > (await warmth(0, 1)) + 20, "a cell written twice is hotter");
  await press(page, "Search tree");
  await press(page, "As text");
  await press(page, "1 at (2,0) failed after 22 steps");
  assert.equal(await position(page), 6);
  await press(page, "Call stack");
  await part(page, "stack")
    .getByRole("button", { name: /\(0,1\)/ })
    .click();
  await press(page, "Go to where this call began");
  assert.equal(await position(page), 1);
  assert.equal(await warmth(2, 0), 0);
});
