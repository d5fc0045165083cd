// npm run bench [-- PUZZLE_FILES] [--NAME-only], with a name from BENCHES
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { launchChromium } from "../tools/browsers.js";
import { DIST } from "../tools/bundle.js";
import { serve } from "../tools/serve.js";
import { ROOT } from "../tools/shell.js";
import { PUZZLES } from "../www/lessons/puzzles.js";
import { measureFarSeek } from "./far-seek.js";
import { measureFlame } from "./flame.js";
import { longRunsIn, measureScans, measureSkims } from "./long-runs.js";
import { measureMarking } from "./marking.js";
import { measureChecking, measureRecording } from "./recording.js";
import { measureRepairs } from "./repair.js";
import { measureCrowd, measureFirstBoard } from "./start-up.js";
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

/** @param {string} root The address of the project's root. */
const scriptsAt = (root) => ["-core", ""].map((build) => `${root}dist/sudoku-stepper${build}.js`);

async function benchFarSeek() {
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  const [core, whole] = scriptsAt(server.url);
  print("A fresh element's seek to the end of the long run", {
    core: await measureFarSeek(browser, core, RUNS.long),
    whole: await measureFarSeek(browser, whole, RUNS.long),
  });
  await browser.close();
  server.close();
}

async function benchStartUp() {
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  const [core, whole] = scriptsAt(server.url);
  const baseline = `${server.url}benches/static-board.js`;
  print("From the start of the script to the first board", {
    core: await measureFirstBoard(browser, core, baseline),
    whole: await measureFirstBoard(browser, whole, baseline),
  });

  const ownFigure = (/** @type {number} */ seed) =>
    `<sudoku-stepper puzzle="${engine.write(engine.generate({ seed }))}"></sudoku-stepper>`;
  const walkthrough = () => "<sudoku-stepper></sudoku-stepper>";
  print("A page of many widgets", {
    "walkthroughs, core": await measureCrowd(browser, core, walkthrough),
    "walkthroughs, whole": await measureCrowd(browser, whole, walkthrough),
    "different 9×9s, whole": await measureCrowd(browser, whole, ownFigure),
  });
  await browser.close();
  server.close();
}

/**
 * npm runs scripts from the project's root, but the path is from where the user stands.
 * @param {string} file
 */
const puzzlesIn = (file) => engine.parse(readFileSync(resolve(process.env.INIT_CWD ?? ".", file)));

/** @param {string[]} files */
function benchVerdicts(files) {
  const generated = () => Array.from({ length: 1000 }, (_, seed) => engine.generate({ seed }));
  for (const file of files)
    print(`Verdicts on ${file}`, { Node: measureVerdicts(engine, puzzlesIn(file)) });
  if (!files.length)
    print("Verdicts on generated puzzles (pass files for others)", {
      Node: measureVerdicts(engine, generated()),
    });
}

/** @param {string[]} files */
function benchLongRuns(files) {
  // With its digits renamed and its bands in another order, one puzzle gives many different runs.
  const rewritten = Array.from({ length: 200 }, (_, seed) => {
    const names = engine.solve(engine.generate({ seed })).solution?.join("") ?? "";
    const cut = 27 * (seed % 3);
    return (RUNS.long.slice(cut) + RUNS.long.slice(0, cut)).replace(
      /\d/g,
      (digit) => names[+digit - 1],
    );
  });
  const lists = files.map((file) => puzzlesIn(file).map((puzzle) => engine.write(puzzle)));
  const puzzles = longRunsIn(engine, files.length ? lists : [rewritten]);
  if (!puzzles.length) return console.log("\nNo puzzle there has a long run.");
  print(`Long runs of ${files.join(", ") || "one puzzle, rewritten"}`, {
    Node: measureScans(engine, puzzles),
  });

  print("Skimming them", {
    mrv: measureSkims(engine, puzzles, "mrv"),
    propagation: measureSkims(engine, puzzles, "propagation"),
  });
}

async function benchRecording() {
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  print("A recorded run ÷ a plain one", await measureRecording(browser, server.url, engine));
  await browser.close();
  server.close();
}

async function benchChecking() {
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  print("Milliseconds from Run to the report", await measureChecking(browser, server.url));
  await browser.close();
  server.close();
}

async function benchRepair() {
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  print("From the report to a tested fix", await measureRepairs(browser, server.url));
  await browser.close();
  server.close();
}

async function benchMarking() {
  const [browser, server] = await Promise.all([launchChromium(), serve(DIST)]);
  const generated = [1, 2].map((seed) => engine.write(engine.generate({ seed, givens: 36 })));
  // With a 1 there, the classic puzzle has no solution.
  const puzzles = [...generated, PUZZLES.classic.replace(".", "1")].join("\n");
  /** @type {Record<string, Record<string, number>>} */
  const columns = {};
  for (const count of [60, 600])
    columns[`${count} files`] = await measureMarking(browser, server.url, { count, puzzles });
  print("Marking a class of Python programs", columns);
  await browser.close();
  server.close();
}

async function benchFlame() {
  const [browser, server] = await Promise.all([launchChromium(), serve(DIST)]);
  print("From a zoom to the finished flame chart", {
    Chromium: await measureFlame(browser, `${server.url}embed.html`),
  });
  await browser.close();
  server.close();
}

/** @type {Record<string, (files: string[]) => unknown>} */
const BENCHES = {
  verdict: benchVerdicts,
  "time-travel": benchTimeTravel,
  "long-runs": benchLongRuns,
  "far-seek": benchFarSeek,
  "start-up": benchStartUp,
  recording: benchRecording,
  checking: benchChecking,
  repair: benchRepair,
  marking: benchMarking,
  flame: benchFlame,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(
    Object.keys(BENCHES).map((name) => [`${name}-only`, { type: "boolean" }]),
  ),
});
await engine.init();
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);

for (const [name, bench] of Object.entries(BENCHES))
  if (values[`${name}-only`] || !Object.keys(values).length) await bench(positionals);
