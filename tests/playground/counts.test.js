import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES, Solver, line, parse } from "../support/engine.js";
import {
  activity,
  SMALL,
  attributes,
  editing,
  eventually,
  load,
  pick,
  press,
  save,
  says,
  stepper,
} from "./page.js";

const rowsOf = (csv) =>
  String(csv)
    .trimEnd()
    .split("\r\n")
    .map((row) => row.split(","));
const tableOf = (page, scope) =>
  page
    .locator(`${scope} tbody tr`)
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")),
    );

test("every strategy's counts stand beside the verdict, and are saved as CSV", async (t) => {
  const page = await editing(t, SMALL);
  await eventually(
    () => tableOf(page, "#counts"),
    [
      "Backtracking 8 7 46",
      "Candidates 8 7 47",
      "Fewest first 6 5 16",
      "Propagation 6 5 6",
      "Forward checking 6 6 21",
      "Forward checking + MRV 6 5 17",
      "Arc consistency 6 5 17",
      "Arc consistency + MRV 6 5 17",
    ],
  );
  const [header, first, ...rest] = rowsOf(await save(page, "Save CSV", "#counts"));
  assert.equal(
    header.join(),
    "number,puzzle,box,strategy,pick,outcome,recursive_calls,placements,backtracks,tries,checks,steps",
  );
  assert.equal(first.join(), "1,2.43/3412/.3../.234,2x2,backtracking,,solved,8,7,2,17,17,46");
  assert.equal(rest.length, 7);

  await pick(page, "#own", "Watch");
  await page.locator("#own-run").getByLabel("Strategy").selectOption("forward-checking");
  await page.getByLabel("Take").selectOption("fewest");
  await page.reload();
  await eventually(async () => (await attributes(stepper(page, "#own-run"))).pick, "fewest");
  await activity(page, "Bug lab");
  await eventually(
    async () => (await attributes(stepper(page, "#own-run"))).strategy,
    "backtracking",
  );
});

test("a file's counts can be cancelled, left, and gone on with", async (t) => {
  const page = await editing(t);
  // Full, clashing, with no solution, and then enough to be caught halfway.
  const puzzles = [
    "1234341243212143",
    "11..............",
    "1......2..1..2..",
    ...Array(150).fill(PUZZLES.classic),
  ];
  await load(page, puzzles.join("\n"));
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!(document.querySelector("#file-counts progress")?.value > 3)) return;
      observer.disconnect();
      [...document.querySelectorAll("#file-counts button")]
        .find((one) => one.textContent === "Cancel")
        .click();
    }).observe(document.querySelector("#file-counts"), { subtree: true, attributes: true });
  });
  await press(page, "#file-counts", "Compare the strategies on all 153");
  await says(page, "#file-counts", /^Go on counting/);
  const partial = rowsOf(await save(page, "Save CSV", "#file-counts")).slice(1);
  assert.ok(partial.length % 8 === 0 && partial.length < 8 * 153, `${partial.length} rows`);

  await pick(page, "#own", "Watch");
  await pick(page, "#own", "Edit");
  await press(page, "#file-counts", "Go on counting");
  await says(
    page,
    "#file-counts",
    /^Save CSV Totals for 153 of 153 puzzles.*Givens clash in 1 of them/,
  );
  const rows = rowsOf(await save(page, "Save CSV", "#file-counts")).slice(1);
  assert.equal(rows.length, 8 * 153);
  assert.deepEqual(
    [0, 8, 16, 24].map((at) => rows[at][5]),
    ["solved", "givens clash", "no solution", "solved"],
  );
  for (const [number, puzzle, , strategy, pick, outcome, calls, placements] of rows.slice(0, 32)) {
    // A spreadsheet keeps it as text, and the reader takes it back.
    assert.ok(Number.isNaN(Number(puzzle)));
    assert.equal(line(parse(puzzle)[0].cells), puzzles[number - 1]);
    if (outcome === "givens clash") continue;
    const run = new Solver(puzzle, { strategy, pick: pick || undefined });
    run.seek(Infinity);
    assert.deepEqual([calls, placements].map(Number), [run.calls, run.stats.locks]);
    run.free();
  }
});
