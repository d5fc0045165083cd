// Makes the README's animation as an author would: with the playground's own GIF export.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { DIST } from "./bundle.js";
import { ROOT } from "./shell.js";

const file = join(ROOT, "docs", "media", "walkthrough.gif");
const browser = await launchChromium();
try {
  const page = await browser.newPage({ colorScheme: "light", deviceScaleFactor: 2 });
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await page.getByRole("button", { name: "Embed or save" }).first().click();
  await page.getByRole("radio", { name: "Animation" }).check();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save GIF" }).click();
  await (await download).saveAs(file);
  console.error(`Wrote ${file}`);
} finally {
  await browser.close();
}
