// What widgets cost a page as it loads: the main thread's time, from Chromium's own trace.
import { median } from "./time-travel.js";
import { mainThreadTasks, traced } from "./trace.js";

/** @import { Browser } from "playwright-core" */

const ROUNDS = 11;
/** Long enough for work that follows the first board to be counted too. */
const SETTLE_MS = 1000;

/** Marks the main thread, and the first paint after a board has been drawn. */
const MARKS = `<script>
  addEventListener("sudoku-step", () => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => performance.mark("board");
    port2.postMessage(null);
  }), { once: true });
  performance.mark("start");
</script>`;

/**
 * One load, in a profile of its own so that no compiled code is cached.
 * @param {Browser} browser
 * @param {string} script Its address.
 * @param {string[]} tags
 * @param {boolean} untilSettled Or only until the first board.
 */
async function load(browser, script, tags, untilSettled) {
  const page = await browser.newPage();
  const address = new URL("bench.html", script).href;
  const body = `<!doctype html><meta charset="utf-8"><h1>Backtracking</h1>${MARKS}
    <script src="${script}"></script>${tags.join("<p>Some words.</p>")}`;
  await page.route(address, (route) => route.fulfill({ contentType: "text/html", body }));
  const events = await traced(browser, page, async () => {
    await page.goto(address);
    await page.waitForFunction(() => performance.getEntriesByName("board").length, null, {
      polling: 100,
    });
    if (untilSettled) await page.waitForTimeout(SETTLE_MS);
  });
  await page.close();
  const end = untilSettled ? Infinity : (events.find(({ name }) => name === "board")?.ts ?? NaN);
  const start = events.find(
    ({ name, args }) => name === "EvaluateScript" && args?.data?.url === script,
  );
  if (!start) throw new Error(`${script} did not run.`);
  const tasks = mainThreadTasks(events).filter(
    ({ ts, dur = 0 }) => ts + dur > start.ts && ts < end,
  );
  return tasks.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
}

/**
 * The median of each, taking turns.
 * @param {(() => Promise<number>)[]} measures
 */
async function medians(measures) {
  const times = measures.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, measure] of measures.entries()) times[at].push(await measure());
  return times.map(median);
}

/**
 * @param {Browser} browser
 * @param {string} script
 * @param {string} baseline The address of static-board.js.
 */
export async function measureFirstBoard(browser, script, baseline) {
  const tags = ["<sudoku-stepper></sudoku-stepper>"];
  const [ms, baselineMs] = await medians(
    [script, baseline].map((one) => () => load(browser, one, tags, false)),
  );
  return {
    "main thread, ms": ms,
    "a static board's, ms": baselineMs,
    "÷ a static board's": ms / baselineMs,
  };
}

/**
 * @param {Browser} browser
 * @param {string} script
 * @param {(index: number) => string} tagAt
 */
export async function measureCrowd(browser, script, tagAt) {
  const crowd = (/** @type {number} */ length) => () =>
    load(
      browser,
      script,
      Array.from({ length }, (_, index) => tagAt(index)),
      true,
    );
  const [few, many] = await medians([crowd(2), crowd(200)]);
  return { "2 widgets, ms": few, "200 widgets, ms": many, "200 ÷ 2": many / few };
}
