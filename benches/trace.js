// Chromium's own trace of a page. Times are in microseconds: `dur` by the clock, `tdur` on the processor.

/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number, args?: { data?: { url?: string } } }} TraceEvent */

/**
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} work It has the page make a mark named "start".
 * @returns {Promise<TraceEvent[]>}
 */
export async function traced(browser, page, work) {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"],
  });
  await work();
  return JSON.parse(String(await browser.stopTracing())).traceEvents;
}

/**
 * The tasks of the thread that made the mark, from the one that made it.
 * @param {TraceEvent[]} events
 */
export function mainThreadTasks(events) {
  const start = events.find(({ name }) => name === "start");
  return events.filter(
    ({ name, pid, tid, ts, dur = 0 }) =>
      name === "RunTask" && pid === start?.pid && tid === start.tid && ts + dur >= start.ts,
  );
}
