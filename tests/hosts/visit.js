// Opening a host's page, and the checks that every host must pass.
import assert from "node:assert/strict";
import { join } from "node:path";
import { eventually, visit as visitAny } from "../support/browser.js";
import { press, shows, text, tonesIn } from "../support/page.js";

export { site } from "../support/browser.js";

/** Opens a host's page, on which an error in any widget fails the test too. */
export function visit(t, url, options) {
  const prepare = (page) =>
    page.addInitScript(() =>
      addEventListener("sudoku-error", ({ detail }) => console.error(detail.message)),
    );
  return visitAny(t, url, { viewport: { width: 1280, height: 800 }, prepare, ...options });
}

export async function ready(page) {
  await page.waitForFunction(() => window.el?.ready);
  await page.evaluate(() => window.el.ready);
}

/** From the walkthrough's first frame to its first clash, on the canvas too. */
export async function stepWalkthrough(page) {
  await ready(page);
  const widget = page.locator("sudoku-stepper").first();
  await shows(widget, "counter", "1 / 7");
  assert.deepEqual(await tonesIn(page, 3, 2), []);
  await press(widget, "Next");
  await shows(widget, "counter", "2 / 7");
  assert.ok((await tonesIn(page, 3, 2)).includes("clash"));
}

/** Steps through the two `<sudoku-frame>` children that several examples share. */
export async function stepFrames(page) {
  await ready(page);
  await shows(page, "caption", "Five cells to fill.");
  await press(page.locator("sudoku-stepper"), "Next");
  await eventually(() => text(page, "caption"), "The first guess to be taken back.");
  const { kind, row, col } = await page.evaluate(() => window.el.event);
  assert.equal(kind, "backtrack");
  assert.ok((await tonesIn(page, row, col)).includes("backtrack"));
}

/** Waits until the widget's ground has this theme, and a given is painted in its ink. */
export async function hasTheme(page, theme) {
  await page.waitForFunction((isDark) => {
    const root = window.el.shadowRoot;
    const [red] = getComputedStyle(root.querySelector(".widget")).backgroundColor.match(/\d+/);
    return red < 128 === isDark;
  }, theme === "dark");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok((await tonesIn(page, 0, 0)).includes("ink"), `The canvas is not ${theme}.`);
}

/** With SCREENSHOTS set to a folder, saves a picture there. */
export async function photograph(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
}
