import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { position, press, shows } from "../support/page.js";
import { example, exec } from "./project.js";
import { photograph, site, stepFrames, visit } from "./visit.js";

test("React renders it on a server, hydrates it in strict mode, and remounts it", async (t) => {
  const folder = await example("react");
  // Only React's development build runs effects twice and reports a mismatch in attributes.
  await exec(folder, "npm", ["run", "build"], { env: { NODE_ENV: "development" } });
  const html = readFileSync(join(folder, "dist/index.html"), "utf8");
  assert.match(html, /<sudoku-stepper puzzle="2.433412.3...234" language="python"><sudoku-frame/);

  const page = await visit(t, await site(join(folder, "dist")));
  await stepFrames(page);
  const reached = await position(page);
  await page.getByText(`After ${reached} steps`).waitFor();

  await press(page, "Read it in Rust");
  await shows(page, "code", "fn ");
  assert.equal(await position(page), reached);
  await photograph(page, "react");

  await press(page, "Hide");
  await page.locator("sudoku-stepper").waitFor({ state: "detached" });
  await press(page, "Show");
  await stepFrames(page);
  await page.getByText(`After ${reached} steps`).waitFor();
});
