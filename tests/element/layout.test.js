// Sweeps sizes and panels for anything that overflows, overlaps or has no size.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { open, openMenu, part, widget } from "../support/page.js";

const NINE = `puzzle="${PUZZLES.classic}" step="500"`;
const FIGURES = [
  'lesson="walkthrough"',
  'lesson="no-undo"',
  'lesson="recursion"',
  'lesson="race"',
  'lesson="billion"',
  'lesson="hand"',
  NINE,
  `${NINE} panels="code stack"`,
  `${NINE} panels="code stack stats"`,
  `${NINE} flame="open"`,
];
const COLUMNS = [
  [320, ""],
  [500, ""],
  [630, "--sudoku-font-size: 20px"],
  [900, ""],
];
const SLIDES = [
  [600, 338],
  [640, 360],
  [1280, 720],
];

/** Runs in the page. */
function faultsOf(element) {
  const root = element.shadowRoot;
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const nameOf = (one) => `${one.localName}.${one.className}`;
  const frame = root.querySelector(".widget");
  const edge = frame.getBoundingClientRect();
  const faults = [];
  const parts = all(
    ".board, .code, .caption, .scrubber, .bar button, .counter, summary, .panel, .panel > .note",
  );
  for (const one of parts) {
    const box = one.getBoundingClientRect();
    const least = one.matches(".board") ? 60 : 8;
    if (box.width < least || box.height < least) faults.push(`${nameOf(one)} has no size`);
    if (box.left < edge.left - 1 || box.right > edge.right + 1)
      faults.push(`${nameOf(one)} sticks out`);
    if (box.bottom > edge.bottom + 1) faults.push(`${nameOf(one)} is cut off`);
    for (const other of parts.slice(0, parts.indexOf(one))) {
      const next = other.getBoundingClientRect();
      const overlap = Math.min(
        Math.min(box.right, next.right) - Math.max(box.left, next.left),
        Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top),
      );
      if (overlap > 2 && !other.contains(one))
        faults.push(`${nameOf(one)} overlaps ${nameOf(other)}`);
    }
  }
  return [...new Set(faults)];
}

async function sweep(t, sizes, styleOf, more = "") {
  const page = await open(
    t,
    FIGURES.map((one) => `<div>${widget(`${one} ${more}`)}</div>`).join(""),
    {
      viewport: { width: 1400, height: 900 },
    },
  );
  const faults = [];
  for (const size of sizes)
    for (const [at, figure] of (await page.locator("sudoku-stepper").all()).entries()) {
      await figure.evaluate((one, style) => {
        one.parentElement.style = style;
        one.scrollIntoView();
        return one.settle();
      }, styleOf(size));
      const name = `${size} ${FIGURES[at].replace(NINE, "9×9")}`;
      faults.push(...(await figure.evaluate(faultsOf)).map((fault) => `${name}: ${fault}`));
    }
  assert.equal(faults.join("\n"), "");
}

test("in a column of any width, nothing overflows, overlaps or has no size", (t) =>
  sweep(t, COLUMNS, ([width, more]) => `width: ${width}px; ${more}`));

test("nor with fit, on a slide of any size", (t) =>
  sweep(t, SLIDES, ([width, height]) => `width: ${width}px; height: ${height}px`, "fit"));

test("a plain 9×9 has at most ten controls, and its menu works by keyboard", async (t) => {
  const page = await open(t, widget(NINE));
  const count = () =>
    page
      .locator("sudoku-stepper")
      .locator("button, input, select, summary")
      .filter({ visible: true })
      .count();
  assert.ok((await count()) <= 10, `${await count()} controls`);
  await page.getByLabel("More controls").press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Home");
  assert.equal(await page.evaluate(() => window.el.speed), "auto");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("summary:focus").count(), 1);
  assert.equal(await page.getByLabel("Go to step").isVisible(), false);
  await openMenu(page);
  assert.equal(await page.getByLabel("Go to step").isVisible(), true);
});

test("on a phone, all twelve lines show, and so does the line of a bug", async (t) => {
  for (const lesson of ["walkthrough", "no-undo"]) {
    const page = await open(t, widget(`lesson="${lesson}"`), {
      viewport: { width: 360, height: 640 },
    });
    const hidden = await part(page, "code").evaluate((one) => one.scrollHeight - one.clientHeight);
    assert.equal(hidden, 0, lesson);
  }
});
