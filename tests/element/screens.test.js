// A phone either way up, a projector, and a figure with many panels.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, visit } from "../support/browser.js";
import { PUZZLES } from "../support/engine.js";
import { HOME, open, part, position, press, set } from "../support/page.js";

const PHONES = { upright: { width: 375, height: 667 }, "on its side": { width: 667, height: 375 } };
const ALL_PANELS = "code timeline stack tree stats heat debug why";

/** Runs in the page: at each of so many steps, which of the four are not wholly on the screen. */
async function hiddenOnTheWay(steps) {
  const hidden = new Set();
  for (let step = 0; step < steps; step++, await window.el.next()) {
    const find = (selector) => window.el.shadowRoot.querySelector(selector).getBoundingClientRect();
    const [code, line] = [find("[part=code]"), find("[part~=active-line]")];
    if (line.top < code.top - 1 || line.bottom > code.bottom + 1) hidden.add("the running line");
    for (const selector of ["canvas", "[part=code]", "[part=caption]", ".bar .primary"]) {
      const { top, bottom, right } = find(selector);
      if (top < 0 || bottom > innerHeight || right > innerWidth) hidden.add(selector);
    }
  }
  return [...hidden];
}

for (const [way, viewport] of Object.entries(PHONES)) {
  test(`on a phone ${way}, the board, the line, the caption and Next are in view at every step`, async (t) => {
    const page = await open(t, "<sudoku-stepper></sudoku-stepper>", { viewport });
    const figures = [
      [{ lesson: "walkthrough" }, 7],
      [{ lesson: "backtrack" }, 9],
      [{ lesson: "propagation" }, 7],
      [{ lesson: null, puzzle: PUZZLES.backtrack }, 47],
      [{ puzzle: PUZZLES.classic, panels: ALL_PANELS }, 150],
      [{ strategy: "candidates", language: "cpp" }, 150],
      [{ strategy: null, panels: null, mode: "predict" }, 21],
    ];
    for (const [attributes, steps] of figures) {
      await set(page, attributes);
      assert.deepEqual(await page.evaluate(hiddenOnTheWay, steps), [], JSON.stringify(attributes));
    }
  });
}

test("a phone that arrives at the playground has Next in view", async (t) => {
  const page = await visit(t, `${HOME}index.html`, { viewport: PHONES.upright });
  await page.locator("#start canvas").waitFor();
  assert.deepEqual(await page.evaluate(hiddenOnTheWay, 7), []);
});

test("fit and full screen fill a projector, and a clicker steps", async (t) => {
  const viewport = { width: 1920, height: 1080 };
  const page = await open(
    t,
    `<div style="height: 1060px"><sudoku-stepper></sudoku-stepper></div>`,
    { viewport },
  );
  const isFilled = async () => {
    const { width } = await part(page, "board").boundingBox();
    const size = await part(page, "code").evaluate((code) =>
      parseFloat(getComputedStyle(code).fontSize),
    );
    return width > 800 && size > 22;
  };
  assert.equal(await isFilled(), false);
  await press(page, "Full screen");
  await eventually(isFilled, true);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  assert.equal(await position(page), 3);
  await press(page, "Full screen");
  await eventually(isFilled, false);

  for (const attributes of [{ fit: "" }, { puzzle: PUZZLES.classic }, { panels: ALL_PANELS }]) {
    await set(page, attributes);
    assert.deepEqual(await page.evaluate(hiddenOnTheWay, 7), []);
    const widget = await part(page, "widget").evaluate((one) => [
      one.offsetHeight,
      one.scrollHeight - one.clientHeight,
    ]);
    assert.deepEqual(widget, [1060, 0]);
    if (!attributes.panels) assert.ok(await isFilled());
  }
});

test("on a projector a tree gets the room, and stands under its own board", async (t) => {
  const page = await open(
    t,
    `<div style="height: 700px"><sudoku-stepper fit></sudoku-stepper></div>`,
    {
      viewport: { width: 1280, height: 720 },
    },
  );
  const boxes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const overflow = () =>
    part(page, "widget").evaluate((one) => one.scrollHeight - one.clientHeight);
  const figures = [
    { lesson: "tree" },
    { panels: "code tree" },
    { panels: "tree", bare: "" },
    { lesson: "hand", panels: null, bare: null },
    { lesson: "pruning" },
  ];
  for (const attributes of figures) {
    await set(page, attributes);
    const [[{ height, left, top }], [board]] = [await boxes(".lane"), await boxes("canvas")];
    assert.ok(board.right <= left || board.bottom <= top, "the tree is clear of the board");
    assert.ok(height > 300, `${JSON.stringify(attributes)}: ${height}`);
    assert.equal(await overflow(), 0);
  }
  const [boards, trees] = [await boxes("canvas"), await boxes(".lane")];
  for (const [at, { x, width }] of boards.entries())
    assert.ok(Math.abs(x + width / 2 - trees[at].x - trees[at].width / 2) < 15);

  await set(page, { lesson: null, puzzle: PUZZLES.classic });
  await press(page, "Open the flame chart");
  const [[status], [chart]] = [await boxes("[part=status]"), await boxes("[part=flame]")];
  assert.deepEqual([status.bottom <= chart.top, await overflow()], [true, 0]);
});

test("many panels share tabs, and the board is in view when a panel moves it", async (t) => {
  const tag = `<sudoku-stepper puzzle="${PUZZLES.classic}" step="deadend" panels="${ALL_PANELS}"></sudoku-stepper>`;
  for (const viewport of [{ width: 700, height: 720 }, PHONES.upright]) {
    const page = await open(t, tag, { viewport });
    if (viewport.width > 600) assert.ok((await page.evaluate(() => window.el.offsetHeight)) < 900);
    assert.deepEqual(
      [await part(page, "stack").isVisible(), await part(page, "why").isVisible()],
      [true, false],
    );
    await press(page, "Why did it fail?");
    assert.equal(await part(page, "stack").isVisible(), false);
    const find = page.getByRole("button", { name: "Find the wrong guess" });
    await find.evaluate((button) => button.scrollIntoView({ block: "end" }));
    await find.click();
    await eventually(() => position(page), 3);
    assert.ok((await part(page, "board").boundingBox()).y >= 0);
  }
});

test("a control is there only where it is of use, and says what it does", async (t) => {
  const page = await open(t, "<sudoku-stepper></sudoku-stepper>");
  const controls = async () => [
    await page.getByLabel("Speed").count(),
    (await page.locator(".menu button").allTextContents()).filter((name) => !/flame|^$/.test(name)),
  ];
  assert.deepEqual(await controls(), [0, []]);
  await set(page, { puzzle: PUZZLES.backtrack });
  assert.deepEqual(await controls(), [1, ["Run backwards", "Jump to the end"]]);
  await set(page, { puzzle: PUZZLES.classic });
  assert.deepEqual((await controls())[1].slice(2), ["Zoom out", "Zoom in"]);
});
