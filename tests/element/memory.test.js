// For the long form: LOOP_SECONDS=600 node --test tests/element/memory.test.js
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { SPY, open, runCode, seek } from "../support/page.js";
import { PROGRAMS } from "../support/programs.js";

const LOOP_SECONDS = Number(process.env.LOOP_SECONDS ?? 4);

/** What the page holds after a full collection. */
async function held(page) {
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  );
  for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize: heap, backingStorageSize: buffers } =
    await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  return {
    heap,
    buffers,
    nodes,
    listeners,
    wasm: await page.evaluate(() => window.spy.memories.at(-1).buffer.byteLength),
  };
}

function assertFlat(t, warm, late) {
  t.diagnostic(`from ${JSON.stringify(warm)} to ${JSON.stringify(late)}`);
  const slack = { heap: 1.5e6, nodes: 1000, listeners: 50, wasm: 0 };
  for (const name in slack) assert.ok(late[name] <= warm[name] + slack[name], name);
}

test("memory is flat over thousands of create-and-remove cycles", async (t) => {
  const page = await open(t, "", { head: SPY });
  const churn = (cycles) =>
    page.evaluate(
      async ([cycles, puzzle]) => {
        for (let cycle = 0; cycle < cycles; cycle++) {
          const element = Object.assign(document.createElement("sudoku-stepper"), {
            puzzle,
            panels: "",
            step: 9,
          });
          document.body.append(element);
          await element.ready;
          element.remove();
          if (cycle % 50 === 0) await new Promise(requestAnimationFrame);
        }
      },
      [cycles, PUZZLES.backtrack],
    );
  await churn(200);
  const warm = await held(page);
  await churn(2000);
  assertFlat(t, warm, await held(page));
});

test(`memory is flat over ${LOOP_SECONDS} s of looped play`, async (t) => {
  const tag = `<sudoku-stepper puzzle="${PUZZLES.classic}" panels="code stack tree stats heat" speed="100000" loop></sudoku-stepper>`;
  const page = await open(t, tag, { head: SPY, reducedMotion: "no-preference" });
  /** Plays whole loops for at least this long, and stops at one step so that the panels are alike. */
  const play = (seconds) =>
    page.evaluate(async (seconds) => {
      window.el.play();
      const end = performance.now() + 1000 * seconds;
      do await new Promise((resolve) => addEventListener("sudoku-end", resolve, { once: true }));
      while (performance.now() < end);
      window.el.pause();
      window.heard.length = 0;
    }, seconds);
  await play(LOOP_SECONDS / 10 + 3);
  const warm = await held(page);
  await play(LOOP_SECONDS);
  assertFlat(t, warm, await held(page));
});

test("a million changes are recorded and scrubbed in at most 64 MB", async (t) => {
  const attributes = `mode="code" language="javascript" panels="stack tree heat" puzzle="${PUZZLES.billion}"`;
  const page = await open(t, `<sudoku-stepper ${attributes}></sudoku-stepper>`, {
    head: `${SPY}<script src="sudoku-stepper-code.js"></script>`,
  });
  const before = await held(page);
  const running = runCode(page, { code: PROGRAMS["textbook.js"] }, { seconds: 600 });
  await page.getByText(/Running: \d+,\d+,\d+/).waitFor();
  await page.evaluate(() => window.el.stop());
  assert.equal((await running).length, 1_000_000);
  for (let at = 1; at <= 50; at++) await seek(page, (at * 618_034) % 1_000_000);
  const after = await held(page);
  const bytes = ["heap", "buffers", "wasm"].reduce(
    (sum, name) => sum + after[name] - before[name],
    0,
  );
  t.diagnostic(`${(bytes / 1e6).toFixed(1)} MB`);
  assert.ok(bytes > 4e6 && bytes < 64e6);
});
