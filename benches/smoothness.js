// How long the element keeps the main thread, from Chromium's own trace.
import { mainThreadTasks, traced } from "./trace.js";

const WATCH_MS = 3000;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address Of a page with one widget.
 * @param {Record<string, string>} attributes Set once the page has settled.
 */
export async function measureSmoothness(browser, address, attributes) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.waitForTimeout(1000);
  let frames = 0;
  const events = await traced(browser, page, async () => {
    frames = await page.evaluate(
      async ({ attributes, watchMs }) => {
        const start = performance.mark("start").startTime;
        const widget = document.querySelector("sudoku-stepper");
        for (const [name, value] of Object.entries(attributes)) widget?.setAttribute(name, value);
        let count = 0;
        for (; performance.now() < start + watchMs; count++)
          await new Promise(requestAnimationFrame);
        return count;
      },
      { attributes, watchMs: WATCH_MS },
    );
  });
  await page.close();

  const tasks = mainThreadTasks(events)
    .map(({ dur = 0 }) => dur / 1000)
    .sort((one, other) => other - one);
  return {
    "frames a second": frames / (WATCH_MS / 1000),
    "longest task, ms": tasks[0],
    "second longest, ms": tasks[1],
  };
}
