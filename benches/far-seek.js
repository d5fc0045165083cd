// The time that a fresh element takes to seek to the end of a long run.
import { median } from "./time-travel.js";

const ROUNDS = 5;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} script Its address.
 * @param {string} puzzle
 */
export async function measureFarSeek(browser, script, puzzle) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.addScriptTag({ url: script });
    const time = await page.evaluate(async (puzzle) => {
      const stepper = /** @type {any} */ (document.createElement("sudoku-stepper"));
      stepper.setAttribute("puzzle", puzzle);
      document.body.append(stepper);
      await stepper.ready;
      const start = performance.now();
      await stepper.seek(Infinity);
      if (stepper.event?.kind !== "solved") throw new Error("The seek ended early.");
      return performance.now() - start;
    }, puzzle);
    times.push(time);
    await page.close();
  }
  return { "median, ms": median(times) };
}
