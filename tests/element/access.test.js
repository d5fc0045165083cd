import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { allReady, cell, open, part, position, seek, set, text } from "../support/page.js";
import { audit } from "../support/audit.js";

const ALL_PANELS = "code timeline stack tree stats heat debug why queue";
const MODES = [
  'step="3"',
  `puzzle="${PUZZLES.backtrack}" step="27" panels="${ALL_PANELS}"`,
  `puzzle="${PUZZLES.classic}" step="9000" panels="tree" language="rust"`,
  'highlight="row:1 line:2-3" origin="1" step="clash" panels="code stack stats"',
  'bare panels="code"',
  'mode="hand"',
  'lesson="recursion"',
  'step="9" flame="open" panels="code stack stats heat" tab="heat" puzzle="1.....2..3.....4"',
  'lesson="pruning"',
  `puzzle="${PUZZLES.classic}" strategy="arc-consistency" step="30" panels="code queue"`,
  'mode="race" step="154"',
  'mode="predict" step="2"',
  'mode="predict" step="6"',
  'bug="no-box" language="java" step="29"',
  'bug="no-stop" step="16"',
  'puzzle="11.............."',
  `lang="es" puzzle="${PUZZLES.backtrack}" step="27" panels="${ALL_PANELS}"`,
  'lang="zh" mode="predict" step="2"',
];

for (const [theme, width] of [
  ["light", 900],
  ["dark", 900],
  ["light", 320],
]) {
  test(`axe finds nothing in any mode: ${theme}, ${width} px`, async (t) => {
    const tags = MODES.map(
      (attributes) => `<sudoku-stepper theme="${theme}" ${attributes}></sudoku-stepper>`,
    );
    const page = await open(t, `<h1>Widgets</h1>${tags.join("")}`, {
      head: '<script src="locales/es.js"></script><script src="locales/zh.js"></script>',
      viewport: { width, height: 900 },
    });
    await allReady(page);
    await audit(page);
  });
}

test("every control can be reached with Tab", async (t) => {
  const page = await open(t, `<sudoku-stepper ${MODES[1]}></sudoku-stepper>`);
  const controls = await page.locator(":is(button, input, select, [tabindex='0']):visible").count();
  let stops = 0;
  for (
    await page.keyboard.press("Tab");
    await page.evaluate(() => document.activeElement === window.el && document.hasFocus());
    stops++
  ) {
    await page.keyboard.press("Tab");
    assert.ok(stops <= controls + 5, "the focus is trapped");
  }
  assert.ok(stops >= controls, `${stops} of ${controls}`);
});

test("touch works at 320 px", async (t) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const page = await open(t, '<sudoku-stepper mode="predict"></sudoku-stepper>', phone);
  for (const name of ["Next", "Lock", "Next"]) await page.getByRole("button", { name }).tap();
  await cell(page, 2, 2).tap();
  await page.getByRole("button", { name: "Check (2,2)" }).tap();
  assert.match(await text(page, "score"), /2 of/);
  await set(page, { mode: null, puzzle: PUZZLES.backtrack });
  await part(page, "timeline").tap();
  assert.equal(await position(page), 23);
});

test("with no colour at all, try, clash, lock and backtrack still differ", async (t) => {
  const page = await open(t, `<sudoku-stepper puzzle="${PUZZLES.backtrack}"></sudoku-stepper>`, {
    forcedColors: "active",
  });
  const shapes = [];
  // The digit 1 at (2,0), and at (2,2) for the clash: only the marks round it can differ.
  for (const [step, col] of [
    [5, 0],
    [9, 2],
    [6, 0],
    [28, 0],
  ]) {
    await seek(page, step);
    shapes.push(
      await page.evaluate((col) => {
        const canvas = window.el.shadowRoot.querySelector("canvas");
        const at = (line) => canvas.width * (0.06 + 0.234 * line);
        const { data } = canvas
          .getContext("2d")
          .getImageData(at(col + 0.04), at(2.04), 0.21 * canvas.width, 0.21 * canvas.width);
        return Array.from({ length: data.length / 4 }, (_, pixel) => data[4 * pixel + 3] > 140);
      }, col),
    );
  }
  for (const [index, shape] of shapes.entries()) {
    for (const other of shapes.slice(index + 1)) {
      const differing = shape.filter((isInked, pixel) => isInked !== other[pixel]).length;
      assert.ok(differing > 0.3 * shape.filter(Boolean).length);
    }
  }
});
