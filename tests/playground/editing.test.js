import assert from "node:assert/strict";
import { test } from "node:test";
import { Solver, init, solve } from "../../dist/engine.js";
import {
  CLASSIC,
  SMALL,
  board,
  cell,
  editing,
  eventually,
  load,
  pick,
  press,
  says,
} from "./page.js";

await init();

function run(puzzle) {
  const solver = new Solver(puzzle);
  solver.seek(Infinity);
  const { length, stats } = solver;
  solver.free();
  return { length, ...stats };
}

test("typing shows clashes, can be undone and survives a reload", async (t) => {
  const page = await editing(t, SMALL);
  await says(page, "#verdict", /One solution/);

  await cell(page, 0).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("92");
  assert.equal(await board(page), "22433412.3...234");
  await says(page, "#verdict", /The givens clash Look at \(0,0\), \(0,1\) and \(3,1\)/);
  assert.equal(await page.getByRole("gridcell", { name: /clashes/ }).count(), 3);
  await press(page, "#own-run", "Share");
  await says(page, "#share p", /givens clash, so it has no steps/);
  assert.doesNotMatch(await page.getByLabel("Link").inputValue(), /step=/);
  await press(page, "#share", "Close");
  await cell(page, 1).focus();

  await page.keyboard.press("Delete");
  assert.equal(await board(page), SMALL);
  await page.keyboard.type("1");
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await board(page), SMALL);
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await page.reload();
  await eventually(() => board(page), "21433412.3...234");
  await press(page, "#editor", "Undo");
  assert.equal(await board(page), SMALL);
});

test("by touch at 320 px, on a 16×16", async (t) => {
  const page = await editing(t, "", { hasTouch: true, viewport: { width: 320, height: 640 } });
  await page.getByRole("radio", { name: "Blank" }).tap();
  await page.getByRole("button", { name: "16×16" }).tap();
  await cell(page, 17).tap();
  await page.locator(".keypad").getByRole("button", { name: "G" }).tap();
  assert.equal(await board(page), `${".".repeat(17)}G${".".repeat(238)}`);
  await page.locator(".pair").waitFor();
  const digitPx = await page
    .locator(".pair [role=cell]")
    .first()
    .evaluate((one) => parseFloat(getComputedStyle(one).fontSize));
  assert.ok(digitPx >= 11, `${digitPx}`);
  await page.getByRole("button", { name: "Clear the cell" }).tap();
  assert.equal(await board(page), ".".repeat(256));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("rotating and mirroring tell how the count of steps changed", async (t) => {
  const page = await editing(t);
  let before = 87_827;
  for (const button of ["Rotate", "Mirror"]) {
    await press(page, "#editor", button);
    const { length } = run(await board(page));
    assert.notEqual(length, before);
    const [now, then] = [length, before].map((steps) => steps.toLocaleString("en"));
    await says(
      page,
      "#cost",
      new RegExp(
        `takes ${now} steps \\w+ing ${length > before ? "raised" : "cut"} that from ${then}`,
      ),
    );
    before = length;
  }
});

test("the verdict shows where two solutions differ, and warns of none", async (t) => {
  const page = await editing(t, "..343412..434321");
  await says(page, "#verdict", /Several solutions.*differ in 4 cells/);
  const marked = await page.locator("#verdict mark").allTextContents();
  assert.deepEqual([marked.slice(0, 4).join(""), marked.slice(4).join("")].sort(), [
    "1221",
    "2112",
  ]);
  await load(
    page,
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
  );
  await says(page, "#verdict", /No solution/);
});

test("a proof that is stopped is undecided, not none", async (t) => {
  const page = await editing(t);
  // On this clock every budget is spent at once, as on a very slow machine.
  await page.evaluate(() => {
    let now = 0;
    performance.now = () => (now += 1000);
    const tick = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message) {
      setTimeout(() => tick.call(this, message), 60_000);
    };
  });
  await load(page, ".".repeat(256));
  await says(page, "#verdict", /Checking…/);
  await press(page, "#verdict", "Stop checking");
  await says(page, "#verdict", /^Undecided.*Keep checking$/);
});

test("a generated puzzle backtracks as much as was asked", async (t) => {
  const page = await editing(t);
  await pick(page, "#source", "Generate");
  const wishes = [
    [9, "none", 0, 0],
    [9, "little", 1, 45],
    [9, "lot", 10_000, Infinity],
    [4, "lot", 8, Infinity],
    [16, "little", 1, 80],
  ];
  for (const [size, effort, fewest, most] of wishes) {
    const before = await board(page);
    await page.getByLabel("Size").selectOption(String(size));
    await page.locator("#source").getByLabel("Backtracking").selectOption(effort);
    await press(page, "#source", "Make a puzzle");
    await eventually(async () => (await board(page)) === before, false);
    const puzzle = await board(page);
    const { backtracks } = run(puzzle);
    assert.equal(puzzle.length, size * size);
    assert.equal(solve(puzzle).status, "unique");
    assert.ok(backtracks >= fewest && backtracks <= most, `${puzzle}: ${backtracks}`);
    await says(
      page,
      "#source [role=status]",
      new RegExp(`with ${backtracks.toLocaleString("en")} backtrack`),
    );
  }
  await press(page, "#editor", "Mirror");
  await says(page, "#source [role=status]", /^It will have one solution/);
});

test("generating can be cancelled", async (t) => {
  const page = await editing(t);
  await pick(page, "#source", "Generate");
  await page.getByRole("button", { name: "Make a puzzle" }).evaluate((button) => {
    button.click();
    queueMicrotask(() => button.nextElementSibling.click());
  });
  await says(page, "#source [role=status]", /Cancelled/);
  // Work that had gone on would keep asking for slices, each by a message, until it had made a puzzle.
  await page.evaluate(async () => {
    const { postMessage } = MessagePort.prototype;
    const { port1, port2 } = new MessageChannel();
    let quietTurns = 0;
    MessagePort.prototype.postMessage = function (message) {
      quietTurns = 0;
      postMessage.call(this, message);
    };
    while (quietTurns++ < 20) {
      postMessage.call(port2, null);
      await new Promise((resolve) => (port1.onmessage = resolve));
    }
  });
  assert.equal(await board(page), CLASSIC);
});

test("the keys go on working after a click on the keypad, Undo or a preset", async (t) => {
  const page = await editing(t, SMALL);
  await cell(page, 1).click();
  await press(page, ".keypad", "4");
  await page.keyboard.type("1");
  assert.equal(await board(page), "21433412.3...234");
  await press(page, "#editor", "Undo");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Delete");
  assert.equal(await board(page), "24433.12.3...234");

  await pick(page, "#source", "Presets");
  await page.getByRole("button", { name: /^The classic/ }).click();
  assert.equal(await board(page), CLASSIC);
  await page.keyboard.press("ControlOrMeta+Z");
  assert.equal(await board(page), "24433.12.3...234");
  await page.keyboard.press("ControlOrMeta+Y");
  assert.equal(await board(page), CLASSIC);
});
