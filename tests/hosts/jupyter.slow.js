import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { press, shows } from "../support/page.js";
import { pythonFor } from "./programs.js";
import { copyScript, example, exec } from "./project.js";
import { hasTheme, photograph, stepWalkthrough, visit } from "./visit.js";

const folder = await example("jupyter");
copyScript(folder);
const bin = pythonFor("jupyter");
const env = { PATH: bin + delimiter + process.env.PATH };
/** nbconvert's own template would fetch these two libraries. */
const NO_CDN = ["mathjax", "require_js"].map((name) => `--HTMLExporter.${name}_url=data:,`);

for (const theme of ["light", "dark"]) {
  test(`an executed notebook's ${theme} HTML holds two working widgets`, async (t) => {
    const args = ["--execute", "--to=html", `--theme=${theme}`, ...NO_CDN, "backtracking.ipynb"];
    await exec(folder, join(bin, "jupyter-nbconvert"), args, { env });
    const url = pathToFileURL(join(folder, "backtracking.html")).href;
    const page = await visit(t, url, { viewport: { width: 1100, height: 1400 } });
    await stepWalkthrough(page);
    await hasTheme(page, theme);

    const second = page.locator("sudoku-stepper").nth(1);
    await press(second, "Next");
    await shows(second, "counter", "1 / 46");
    const board = await second.evaluate((element) => element.board.join(""));
    assert.equal(board, "2043341203000234");
    await photograph(page, `jupyter-${theme}`);
  });
}
