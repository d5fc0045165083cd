// What recording costs: each program times its own solver, once in the sandbox and once in a bare runtime.
import { readFileSync } from "node:fs";
import { median } from "./time-travel.js";

/**
 * @typedef {typeof import("../www/engine.js")} Engine
 * @typedef {"python" | "javascript"} Language
 */

const PUZZLES_EACH = 5;
const ROUNDS = 3;

/** Each runs for a tenth of a second or more, so that the clock's grain doesn't count. */
const LANGUAGES = {
  python: {
    files: ["textbook.py", "sets.py", "copies.py"],
    placements: [10_000, 30_000],
    /** @param {string} rows */
    driver: (rows) =>
      `import time\ngrid = ${rows}\nstart = time.perf_counter()\nsolve(grid)\nprint(1000 * (time.perf_counter() - start))`,
  },
  javascript: {
    files: ["textbook.js", "tables.js", "copies.js"],
    placements: [200_000, 490_000],
    /** @param {string} rows */
    driver: (rows) =>
      `const grid = ${rows};\nconst start = performance.now();\nsolve(grid);\nconsole.log(performance.now() - start);`,
  },
};

/**
 * @param {Engine} engine
 * @param {number[]} placements The least and the most that a plain search may need.
 */
function puzzlesNeeding({ generate, Solver, write }, [least, most]) {
  const puzzles = [];
  for (let seed = 0; puzzles.length < PUZZLES_EACH; seed++) {
    const puzzle = generate({ seed });
    const run = new Solver(puzzle);
    run.seek(Infinity);
    if (run.stats.locks >= least && run.stats.locks <= most)
      puzzles.push(write(puzzle, "python").replace(/^\w+ = /, ""));
    run.free();
  }
  return puzzles;
}

/**
 * Runs in the page.
 * @param {{ language: Language, code: string }} program
 */
async function timeBoth({ language, code }) {
  const page = /** @type {any} */ (window);
  const stepper = Object.assign(page.document.querySelector("sudoku-stepper"), { language, code });
  const { output, length } = await stepper.run({ seconds: 600 });
  if (!length) throw new Error("Nothing was recorded.");
  let printed = "";
  const log = (/** @type {string} */ text) => (printed = text);
  if (language === "javascript") {
    // A fresh worker, as the sandbox has, so that neither side's code is compiled already.
    const script = new Blob([`(function (console) {${code}})({ log: (ms) => postMessage(ms) })`]);
    const worker = new Worker(URL.createObjectURL(script));
    await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(log(data))));
    worker.terminate();
  } else {
    const { loadPyodide } = await import(`${location.origin}/dist/python/pyodide.mjs`);
    page.bare ??= await loadPyodide();
    page.bare.setStdout({ batched: log });
    page.bare.runPython(code);
  }
  return Number(output) / Number(printed);
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} root The address of the project's folder.
 * @param {Engine} engine
 */
export async function measureRecording(browser, root, engine) {
  const page = await browser.newPage();
  await page.goto(`${root}dist/embed.html?mode=code&entry=script`);
  await page.locator("[part=editor]").waitFor();
  /** @type {Record<string, Record<string, number>>} */
  const columns = {};
  for (const [name, { files, placements, driver }] of Object.entries(LANGUAGES)) {
    const language = /** @type {Language} */ (name);
    const puzzles = puzzlesNeeding(engine, placements);
    for (const file of files) {
      const solver = readFileSync(
        new URL(`../tests/code/programs/${file}`, import.meta.url),
        "utf8",
      );
      const ratios = [];
      for (const rows of puzzles) {
        const rounds = [];
        while (rounds.length < ROUNDS)
          rounds.push(
            await page.evaluate(timeBoth, { language, code: `${solver}\n${driver(rows)}` }),
          );
        ratios.push(median(rounds));
      }
      columns[file] = { median: median(ratios), worst: Math.max(...ratios) };
    }
  }
  await page.close();
  return columns;
}
