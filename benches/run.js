// npm run bench [-- PUZZLE_FILE] [--verdict-only]
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../tools/browsers.js";
import { serve } from "../tools/serve.js";
import { ROOT } from "../tools/shell.js";
import { PUZZLES } from "../www/lessons/puzzles.js";
import { measureSmoothness } from "./smoothness.js";
import { measureTimeTravel } from "./time-travel.js";
import { measureVerdicts } from "./verdict.js";

/** The second has two more givens, and about a tenth of the events. */
const RUNS = {
  long: PUZZLES.billion,
  tenth: ".8......1.....3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
};

/** @type {typeof import("../www/engine.js")} */
const engine = await import(new URL("../dist/engine.js", import.meta.url).href);

/**
 * @param {string} title
 * @param {Record<string, Record<string, number>>} columns
 */
function print(title, columns) {
  /** @type {Record<string, Record<string, number>>} */
  const rows = {};
  for (const [column, figures] of Object.entries(columns)) {
    for (const [row, value] of Object.entries(figures)) {
      (rows[row] ??= {})[column] = value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
    }
  }
  console.log(`\n${title}`);
  console.table(rows);
}

async function benchTimeTravel() {
  /** @type {Record<string, Record<string, number>>} */
  const columns = {};
  for (const [name, puzzle] of Object.entries(RUNS))
    columns[`Node, ${name}`] = measureTimeTravel(engine, puzzle);

  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  const embed = `${server.url}dist/embed.html`;
  const page = await browser.newPage();
  await page.goto(embed);
  for (const [name, puzzle] of Object.entries(RUNS)) {
    columns[`Chromium, ${name}`] = await page.evaluate(
      async ([puzzle, ...paths]) => {
        const [engine, { measureTimeTravel }] = await Promise.all(
          paths.map((path) => import(path)),
        );
        await engine.init();
        return measureTimeTravel(engine, puzzle);
      },
      [puzzle, "/dist/engine.js", "/benches/time-travel.js"],
    );
  }
  await page.close();
  print(`Time travel (Chromium ${browser.version()})`, columns);

  const endless = { puzzle: ".".repeat(256), find: "all" };
  const flatOut = { autoplay: "", speed: "max" };
  const panels = "code stack tree stats heat";
  print("The page while the element works", {
    "scanning the long run": await measureSmoothness(browser, embed, { puzzle: RUNS.long }),
    "playing it, all panels": await measureSmoothness(browser, embed, {
      puzzle: RUNS.long,
      autoplay: "",
      speed: "1e8",
      panels,
    }),
    "an endless 16×16, flat out": await measureSmoothness(browser, embed, {
      ...endless,
      ...flatOut,
    }),
  });
  await browser.close();
  server.close();
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "verdict-only": { type: "boolean" } },
});
await engine.init();
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);

const [file] = positionals;
// npm runs scripts from the project's root, but the path is from where the user stands.
const puzzles = file
  ? engine.parse(readFileSync(resolve(process.env.INIT_CWD ?? ".", file)))
  : Array.from({ length: 1000 }, (_, seed) => engine.generate({ size: 9, seed }));
print(`Verdicts on ${file ?? "generated puzzles (pass a file for others)"}`, {
  Node: measureVerdicts(engine, puzzles),
});
if (!values["verdict-only"]) await benchTimeTravel();
