import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { shows } from "../support/page.js";
import { mdbook } from "./programs.js";
import { copyScript, example, exec } from "./project.js";
import { hasTheme, photograph, site, stepFrames, visit } from "./visit.js";

test("mdBook turns its page on an arrow key only when the widget has no focus", async (t) => {
  const folder = await example("mdbook");
  copyScript(folder);
  await exec(folder, mdbook(), ["build"]);
  const url = `${await site(join(folder, "book"))}backtracking.html`;
  const page = await visit(t, url);
  await stepFrames(page);
  await hasTheme(page, "light");
  await photograph(page, "mdbook-light");

  await page.keyboard.press("ArrowLeft");
  await shows(page, "counter", "1 / 2");
  await page.keyboard.press("ArrowRight");
  await shows(page, "counter", "2 / 2");

  await page.getByTitle("Change theme").click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await hasTheme(page, "dark");
  await photograph(page, "mdbook-dark");
  assert.equal(page.url(), url);

  await page.locator("main h1").click({ position: { x: 600, y: 10 } });
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/search\.html$/);
});
