// The names that the released user docs show. Pages and programs are written against them, so one
// may go only with an upgrade step in CHANGELOG.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, set } from "../support/page.js";
import { publicNames } from "./read.js";
import { errorsHeard } from "../support/browser.js";

const RELEASED = JSON.parse(readFileSync(new URL("names.json", import.meta.url), "utf8"));

const VALUES = {
  lesson: `walkthrough backtrack billion candidates mrv propagation race predict why
    no-undo no-stop no-retry no-box hand recursion tree pruning forward-checking arc-consistency`,
  strategy: "backtracking candidates mrv propagation forward-checking arc-consistency",
  pick: "first fewest",
  origin: "0 1",
  detail: "events lines",
  find: "first all",
  language: "python javascript cpp java rust",
  panels: "code timeline stack tree stats heat debug why queue",
  theme: "auto light dark",
  mode: "step race predict hand",
  bug: "no-undo no-stop no-retry no-box",
};

const PARTS = `widget board caption error code line active-line language variables controls button
  counter timeline status stack tree stats heat debug why bug lane chart answers score queue hand`;

const missing = (released, present) => released.filter((name) => !present.includes(name));

test("no released export, member, attribute, property, wording key or command is gone", async () => {
  const present = await publicNames();
  for (const [kind, names] of Object.entries(RELEASED))
    assert.deepEqual(missing(names, present[kind]), [], kind);
});

test("no released value of an attribute is refused, and no part is gone", async (t) => {
  const page = await open(t, "<sudoku-stepper></sudoku-stepper>");
  const parts = [];
  for (const [name, values] of Object.entries(VALUES)) {
    for (const value of values.split(/\s+/)) {
      await set(page, { [name]: value });
      const lists = await page
        .locator("[part]")
        .evaluateAll((all) => all.map((at) => [...at.part]));
      parts.push(...lists.flat());
    }
    await set(page, { [name]: null });
  }
  assert.deepEqual(await errorsHeard(page), []);
  assert.deepEqual(missing(PARTS.split(/\s+/), parts), []);
});
