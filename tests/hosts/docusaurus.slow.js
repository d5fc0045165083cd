import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { example, exec } from "./project.js";
import { hasTheme, photograph, site, stepFrames, visit } from "./visit.js";

test("Docusaurus builds it from MDX, and it survives routing and the dark switch", async (t) => {
  const folder = await example("docusaurus");
  await exec(folder, "npm", ["run", "build"]);
  const page = await visit(t, `${await site(join(folder, "build"))}backtracking/`);
  await page.locator("html[data-has-hydrated=true]").waitFor();
  await stepFrames(page);
  assert.equal(await page.locator("sudoku-frame strong:visible").textContent(), "taken back");
  await hasTheme(page, "light");
  await photograph(page, "docusaurus-light");

  await page.evaluate(() => (window.isSameDocument = true));
  const sidebar = page.getByRole("navigation", { name: "Docs sidebar" });
  await sidebar.getByRole("link", { name: "Search" }).click();
  await page.locator("sudoku-stepper").waitFor({ state: "detached" });
  await sidebar.getByRole("link", { name: "Backtracking" }).click();
  await stepFrames(page);
  assert.ok(await page.evaluate(() => window.isSameDocument));

  await page.getByRole("button", { name: /Switch between dark and light/ }).click();
  await hasTheme(page, "dark");
  await photograph(page, "docusaurus-dark");
});
