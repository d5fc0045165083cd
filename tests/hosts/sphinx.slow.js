import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { part, text } from "../support/page.js";
import { pythonFor } from "./programs.js";
import { copyScript, example, exec } from "./project.js";
import { photograph, site, stepFrames, visit } from "./visit.js";

test("Sphinx gives it a fenced block, in Pygments' colours and without its line numbers", async (t) => {
  const folder = await example("sphinx");
  mkdirSync(join(folder, "_static"));
  copyScript(folder, "_static");
  await exec(folder, join(pythonFor("sphinx"), "sphinx-build"), ["-W", ".", "_build"]);

  const page = await visit(t, await site(join(folder, "_build")));
  await stepFrames(page);
  assert.equal(await text(page, "active-line"), "11 grid[r][c] = 0");
  assert.match(await page.evaluate(() => window.el.code), /^def solve\(grid\):\n {4}gap/);
  const colourIn = (scope) =>
    scope.getByText("def", { exact: true }).evaluate((one) => getComputedStyle(one).color);
  assert.equal(await colourIn(part(page, "code")), await colourIn(page.locator("#solver")));
  await photograph(page, "sphinx");
});
