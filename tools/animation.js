// Makes the README's pictures as an author would: with the playground's own export.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PUZZLES } from "../www/lessons/puzzles.js";
import { launchChromium } from "./browsers.js";
import { DIST } from "./bundle.js";
import { ROOT } from "./shell.js";

const PICTURES = [
  { name: "walkthrough.gif", link: "", figure: "#start", tab: "Animation", button: "Save GIF" },
  {
    name: "clash.png",
    link: `#puzzle=${PUZZLES.classic}&step=5003&v=1`,
    figure: "#own-run",
    tab: "Picture",
    button: "Save PNG",
  },
];

const browser = await launchChromium();
try {
  for (const { name, link, figure, tab, button } of PICTURES) {
    const page = await browser.newPage({
      colorScheme: "light",
      deviceScaleFactor: 2,
      reducedMotion: "reduce",
    });
    await page.goto(pathToFileURL(join(DIST, "index.html")).href + link);
    await page.locator(figure).getByRole("button", { name: "Embed or save" }).click();
    await page.getByRole("radio", { name: tab }).check();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: button }).click();
    await (await download).saveAs(join(ROOT, "docs", "media", name));
    console.error(`Wrote docs/media/${name}`);
  }
} finally {
  await browser.close();
}
