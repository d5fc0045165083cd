import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pythonFor } from "./programs.js";
import { copyScript, example, exec } from "./project.js";
import { hasTheme, photograph, site, stepFrames, visit } from "./visit.js";

test("MkDocs Material shows it after instant navigation, and in the dark", async (t) => {
  const folder = await example("mkdocs");
  copyScript(folder, "docs");
  mkdirSync(join(folder, "site"));
  const url = await site(join(folder, "site"));
  const mkdocs = join(pythonFor("mkdocs"), "mkdocs");
  await exec(folder, mkdocs, ["build", "--strict"], { env: { SITE_URL: url } });

  const page = await visit(t, url);
  // Navigation turns instant once the theme has fetched the sitemap.
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => (window.isSameDocument = true));
  const follow = (name) => page.locator(".md-nav--primary").getByRole("link", { name }).click();
  await follow("Backtracking");
  await stepFrames(page);
  assert.equal(await page.locator("sudoku-frame strong:visible").textContent(), "taken back");
  await hasTheme(page, "light");
  await photograph(page, "mkdocs-light");

  await follow("Search");
  await page.locator("sudoku-stepper").waitFor({ state: "detached" });
  await page.goBack();
  await stepFrames(page);
  assert.ok(await page.evaluate(() => window.isSameDocument));

  await page.getByTitle("Switch to dark mode").click();
  await hasTheme(page, "dark");
  await photograph(page, "mkdocs-dark");
});
