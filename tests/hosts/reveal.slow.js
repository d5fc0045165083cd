import assert from "node:assert/strict";
import { test } from "node:test";
import { part, shows } from "../support/page.js";
import { example } from "./project.js";
import { hasTheme, photograph, site, visit } from "./visit.js";

const SLIDE = 4;

/** Waits until the canvas has one pixel for each of the screen's, and returns its box. */
async function sharpCanvas(page) {
  await page.waitForFunction(() => {
    const canvas = window.el.shadowRoot.querySelector("canvas");
    return Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) <= 1;
  });
  return page.locator("canvas").boundingBox();
}

test("reveal.js shows it sharp on a later slide, and shares the keys with it", async (t) => {
  const url = await site(await example("reveal"));
  const page = await visit(t, url, { deviceScaleFactor: 2 });
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await page.locator(".reveal.ready").waitFor();
  assert.equal(await page.evaluate(() => window.el.offsetWidth), 0);
  for (let turn = 0; turn < SLIDE; turn++) await page.keyboard.press("ArrowRight");
  assert.equal(await slide(), SLIDE);

  await shows(page, "counter", "1 / 9");
  await page.locator("sudoku-stepper").hover();
  const small = await sharpCanvas(page);
  assert.ok(small.width > 250, `The board is ${small.width} px wide.`);
  const { y, height } = await part(page, "widget").boundingBox();
  assert.ok(y > 0 && y + height < 800, "The widget fits the slide.");
  await hasTheme(page, "dark");

  await page.setViewportSize({ width: 1920, height: 1200 });
  await page.waitForFunction(() => window.Reveal.getScale() > 1.5);
  assert.ok((await sharpCanvas(page)).width > 1.4 * small.width);

  await part(page, "caption").click();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await shows(page, "counter", "2 / 9");
  await page.keyboard.press("Space");
  assert.ok(await page.evaluate(() => window.el.playing));
  await page.keyboard.press("Space");
  assert.equal(await slide(), SLIDE);
  await photograph(page, "reveal");

  await page.getByRole("heading", { name: "Backtracking" }).click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await slide(), SLIDE + 1);
  assert.equal(await page.evaluate(() => window.el.frame), 1);
});
