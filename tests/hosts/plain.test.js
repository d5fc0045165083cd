import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { copyScript, example } from "./project.js";
import { hasTheme, photograph, stepWalkthrough, visit } from "./visit.js";

test("a plain page works from file:// and follows the colour scheme", async (t) => {
  const folder = await example("plain");
  copyScript(folder);
  const page = await visit(t, pathToFileURL(join(folder, "index.html")).href);
  await stepWalkthrough(page);
  await hasTheme(page, "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await hasTheme(page, "dark");
  await photograph(page, "plain");
});
