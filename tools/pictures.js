// Makes the docs' pictures: the README's with the playground's own export, and the guide's from its samples.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.js";
import { DIST } from "./bundle.js";
import { ROOT } from "./shell.js";

const DOCS = join(ROOT, "docs");
const LOOK = /** @type {const} */ ({
  colorScheme: "light",
  deviceScaleFactor: 2,
  reducedMotion: "reduce",
});
/** A stretch of the lesson `search` in which it twice goes a long way back. */
const BACKTRACKING = {
  "First step shown": "390",
  "Last step shown": "589",
  "Steps a second": "15",
};
const SAMPLE_AND_PICTURE = /```html\n([^]*?)```\n\n!\[.*\]\((.*)\)/g;

const browser = await launchChromium();
try {
  // At twice the size, the animation is 6 MB.
  const playground = await browser.newPage({ ...LOOK, deviceScaleFactor: 1 });
  await playground.goto(pathToFileURL(join(DIST, "index.html")).href);
  await playground.locator("#search").getByText("Share or reuse").click();
  await playground.locator("#search").getByRole("button", { name: "Embed or save" }).click();
  await playground.getByText("Choose another figure").click();
  await playground.getByText("Where it starts").click();
  await playground.locator("#studio-options").getByLabel("Code", { exact: true }).check();
  for (const [label, value] of Object.entries(BACKTRACKING))
    await playground.getByLabel(label).fill(value);
  await playground.getByRole("radio", { name: "Animation" }).check();
  const download = playground.waitForEvent("download", { timeout: 0 });
  await playground.getByRole("button", { name: "Save GIF" }).click();
  await (await download).saveAs(join(DOCS, "media", "search.gif"));

  const guide = readFileSync(join(DOCS, "embedding.md"), "utf8");
  for (const [, sample, path] of guide.matchAll(SAMPLE_AND_PICTURE)) {
    const page = await browser.newPage({ ...LOOK, viewport: { width: 760, height: 900 } });
    await page.setContent(`<!doctype html><body style="font-family: sans-serif">${sample}`);
    await page.addScriptTag({ path: join(DIST, "sudoku-stepper.js") });
    // A figure with frames is shown at its second, where something has happened.
    if (sample.includes("<sudoku-frame")) await page.getByRole("button", { name: "Next" }).click();
    const widget = page.locator("sudoku-stepper");
    await widget.evaluate((element) => Object(element).settle());
    await widget.screenshot({ path: join(DOCS, path) });
  }
} finally {
  await browser.close();
}
