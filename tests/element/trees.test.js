// The trees, every line and a search by hand, under a mouse, fingers and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { downloaded, eventually } from "../support/browser.js";
import { PUZZLES } from "../support/engine.js";
import {
  cell,
  open,
  openMenu,
  part,
  position,
  press,
  runCode,
  seek,
  shows,
  text,
  widget,
} from "../support/page.js";
import { PROGRAMS, resized } from "../support/programs.js";

const drawn = (page) => page.locator(".zoomable[aria-busy=false]");

async function stretch(page) {
  await drawn(page).waitFor();
  const [, from, to] = /Steps ([\d,]+) to ([\d,]+)/.exec(
    await page.locator(".lanes-of-tree + p").textContent(),
  );
  return [from, to].map((one) => Number(one.replaceAll(",", "")));
}

/** The saved file's own texts, once the browser has read it as a picture. */
async function savedTexts(page) {
  const saved = await downloaded(page, () => press(page, "Save SVG"));
  return page.evaluate(async (svg) => {
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    });
    await image.decode();
    const texts = [
      ...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text"),
    ];
    return texts.flatMap((one) =>
      /^(rgb|color)/.test(one.getAttribute("fill")) ? one.textContent : [],
    );
  }, String(saved));
}

test("a node shows its board when pointed at, goes there when pressed, and is saved", async (t) => {
  const page = await open(t, widget('lesson="tree"'));
  const nodes = page.locator(".node");
  assert.equal(await nodes.count(), 17);
  assert.equal((await savedTexts(page)).filter((one) => /^\d$/.test(one)).length, 17);
  await nodes.nth(1).hover();
  await shows(page, "caption", "1 at (2,0) failed after 22 steps");
  assert.deepEqual([await cell(page, 2, 0).textContent(), await position(page)], ["1, locked", 46]);
  await page.mouse.move(0, 0);
  await eventually(() => cell(page, 2, 0).textContent(), "4, locked");
  await nodes.nth(1).click();
  assert.deepEqual([await position(page), await nodes.count()], [6, 2]);
});

test("a timeline opens into a flame chart that wheel, keys, drag and pinch move", async (t) => {
  const page = await open(t, widget(`puzzle="${PUZZLES.classic}"`), {
    hasTouch: true,
    viewport: { width: 900, height: 1000 },
  });
  await shows(page, "counter", "87,827");
  await press(page, "Open the flame chart");
  await eventually(() => stretch(page), [0, 87_827]);
  assert.ok((await savedTexts(page)).includes("✓ 4 at (0,2)"));
  const { x, y, width } = await drawn(page).boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await shows(page, "caption", /^1 at \(0,2\) stands for [\d,]+ steps, from step 3. No solution/);
  await page.mouse.click(x + 5, y + 5);
  assert.equal(await position(page), 3);

  const spanIs = (expected) =>
    eventually(() => stretch(page).then(([from, to]) => Math.round((to - from) / 1000)), expected);
  await page.mouse.wheel(0, -120);
  await spanIs(44);
  await page.keyboard.press("+");
  await spanIs(22);
  const [before] = await stretch(page);
  await page.mouse.move(x + width / 2, y + 60);
  await page.mouse.down();
  await page.mouse.move(x, y + 60, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual(
    [Math.round(((await stretch(page))[0] - before) / 1000), await position(page)],
    [11, 3],
  );

  const touch = await page.context().newCDPSession(page);
  const fingers = (type, ...xs) =>
    touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: xs.map((at, id) => ({ x: x + at, y: y + 60, id })),
    });
  await fingers("touchStart", 300, 400);
  await fingers("touchMove", 300, 500);
  await fingers("touchEnd");
  await spanIs(11);
  await page.keyboard.press("0");
  await spanIs(88);

  await press(page, "As text");
  await page.getByRole("button", { name: /^4 at \(0,2\).*A solution agrees/ }).click();
  assert.equal(await page.evaluate(() => window.el.board[2]), 4);
});

test("the timeline's buttons zoom a flame chart too, down to one step", async (t) => {
  const page = await open(t, widget(`puzzle="${PUZZLES.classic}" panels="tree" step="500"`));
  await openMenu(page);
  const zoomIn = page.getByRole("button", { name: "Zoom in" });
  await eventually(() => stretch(page), [0, 87_827]);
  for (let times = 0; times < 9; times++) await zoomIn.click();
  const [from, to] = await stretch(page);
  assert.ok(from <= 500 && 500 <= to && to - from <= 1, `${from} to ${to}`);
  assert.equal(await zoomIn.isEnabled(), false);
  for (let times = 0; times < 9; times++) await press(page, "Zoom out");
  await eventually(() => stretch(page), [0, 87_827]);
});

test("a reader's own run has both trees, and a chosen call has its own variables", async (t) => {
  const page = await open(t, widget('mode="code" language="javascript" panels="stack tree"'), {
    head: '<script src="sudoku-stepper-code.js"></script>',
  });
  const run = (code) => runCode(page, { code });
  await run(PROGRAMS["textbook.js"]);
  assert.deepEqual(await stretch(page), [0, 8365]);
  await seek(page, 3);
  await page.getByRole("button", { name: /^0 \(0,2\)/ }).click();
  assert.equal(await text(page, "variables"), "row = 0 col = 2 digit = 1");
  await page.evaluate((puzzle) => (window.el.puzzle = puzzle), PUZZLES.backtrack);
  await run(resized(PROGRAMS["textbook.js"], 4));
  await seek(page, Infinity);
  assert.deepEqual(
    [await page.locator(".node").count(), await page.locator(".node.failed").count()],
    [7, 2],
  );
});

test("every line is a control, and True passes up at the end", async (t) => {
  const page = await open(
    t,
    widget(`puzzle="${PUZZLES.backtrack}" step="end" panels="code stack"`),
  );
  await page.getByLabel("Every line").check();
  const seen = [];
  for (let times = 0; times < 10; times++) {
    await press(page, "Next");
    seen.push(
      `${await page.evaluate(() => window.el.line)}:${await page.locator(".call").count()}`,
    );
  }
  assert.equal(seen.join(" "), "9:5 10:5 9:4 10:4 9:3 10:3 9:2 10:2 9:1 10:1");
  await shows(page, "caption", "The first call returns True, which ends the search.");
  await seek(page, 2);
  await page.getByLabel("Look inside the check").check();
  await press(page, "Next");
  await shows(page, "active-line", "digit not in row_of");
});

test("a search by hand works with the keys alone", async (t) => {
  const page = await open(t, widget('mode="hand"'));
  await page.keyboard.press("Tab");
  for (const key of ["1", "1", "Backspace", "4", "2", "1"]) await page.keyboard.press(key);
  assert.equal(await cell(page, 3, 0).textContent(), "empty, chosen");
  await press(page, "Let the solver finish");
  await shows(page, "caption", "You made 5 tries, and the solver 1 more.");
  await press(page, "Start over");
  assert.deepEqual([await position(page), await page.locator(".node").count()], [0, 0]);
});

test("running backwards shows itself and stops, and a bug's outcome waits to be asked for", async (t) => {
  const page = await open(t, widget(`puzzle="${PUZZLES.classic}" bug="no-undo"`));
  await openMenu(page);
  assert.equal(await page.getByRole("button", { name: "Run backwards" }).isEnabled(), false);
  await seek(page, 60);
  await press(page, "Run backwards");
  await page.waitForFunction(() => window.el.position < 60);
  await press(page, "Stop reversing");
  assert.equal(await page.evaluate(() => window.el.playing), false);

  assert.doesNotMatch(await text(page, "bug"), /Outcome/);
  await page.getByRole("button", { name: /first difference/ }).click();
  await shows(page, "bug", /The correct code, on this board, erases 9 from \(0,7\)/);
  assert.equal(await part(page, "board").count(), 2);
  await press(page, "Tell me");
  await shows(page, "bug", "Outcome: it reports failure");
});
