// What recording costs: each program times its own solver, once in the sandbox and once in a bare runtime.
import { readFileSync, readdirSync } from "node:fs";
import { median } from "./time-travel.js";

/**
 * @typedef {typeof import("../www/engine.js")} Engine
 * @typedef {"python" | "javascript"} Language
 */

const PUZZLES_EACH = 5;
const PROGRAMS = new URL("../tests/code/programs/", import.meta.url);
const TYPED_PROGRAMS = new URL("../tests/code/typed/", import.meta.url);
const ROUNDS = 5;
/** The programs that hold their board in a string, and the blank of each. */
const STRING_BLANKS = new Map([
  ["string.py", "."],
  ["string.js", "-"],
]);

/** Runs are long beside the clock's grain, and short enough for every change to be recorded. */
const LANGUAGES = {
  python: {
    files: ["textbook.py", "sets.py", "copies.py", "string.py"],
    placements: [10_000, 30_000],
    /** @param {string} board */
    driver: (board) =>
      `import time\ngrid = ${board}\nstart = time.perf_counter()\nsolve(grid)\nprint(1000 * (time.perf_counter() - start))`,
  },
  javascript: {
    files: ["textbook.js", "tables.js", "copies.js", "string.js"],
    placements: [200_000, 490_000],
    /** @param {string} board */
    driver: (board) =>
      `const grid = ${board};\nconst start = performance.now();\nsolve(grid);\nconsole.log(performance.now() - start);`,
  },
};

/**
 * @param {Engine} engine
 * @param {number[]} placements The least and the most that a plain search may need.
 */
function puzzlesNeeding({ generate, Solver }, [least, most]) {
  const puzzles = [];
  for (let seed = 0; puzzles.length < PUZZLES_EACH; seed++) {
    const puzzle = generate({ seed });
    const run = new Solver(puzzle);
    run.seek(Infinity);
    if (run.stats.locks >= least && run.stats.locks <= most) puzzles.push(puzzle);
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
 * The milliseconds from `run()` to the report, on the classic puzzle, once the runtime has been used.
 * @param {import("playwright-core").Browser} browser
 * @param {string} root The address of the project's folder.
 */
export async function measureChecking(browser, root) {
  const page = await browser.newPage();
  await page.goto(`${root}dist/embed.html?mode=code`);
  await page.locator("[part=editor]").waitFor();
  /** @type {Record<string, Record<string, number>>} */
  const columns = {};
  for (const [language, ending, folder] of /** @type {const} */ ([
    ["python", ".py", PROGRAMS],
    ["javascript", ".js", PROGRAMS],
    ["c", ".c", TYPED_PROGRAMS],
    ["cpp", ".cpp", TYPED_PROGRAMS],
    ["cpp", "judge.cpp", TYPED_PROGRAMS],
  ])) {
    const times = [];
    for (const file of readdirSync(folder).filter((name) => name.endsWith(ending))) {
      const text = readFileSync(new URL(file, folder), "utf8");
      const rounds = [];
      // A text that is run again is not compiled again, so each round's differs.
      for (let code = text; rounds.length < ROUNDS; code += "\n".repeat(ending.length))
        rounds.push(await page.evaluate(timeReport, { language, code }));
      times.push(median(rounds));
    }
    columns[ending] = {
      programs: times.length,
      median: median(times),
      worst: Math.max(...times),
    };
  }
  await page.close();
  return columns;
}

/**
 * Runs in the page.
 * @param {{ language: string, code: string }} program
 */
async function timeReport(program) {
  const stepper = /** @type {any} */ (document.querySelector("sudoku-stepper"));
  const start = performance.now();
  await Object.assign(stepper, program).run();
  return performance.now() - start;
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
      const solver = readFileSync(new URL(file, PROGRAMS), "utf8").replace(
        /^export |^print\(.*/gm,
        "",
      );
      const blank = STRING_BLANKS.get(file);
      const ratios = [];
      for (const puzzle of puzzles) {
        const board = blank
          ? JSON.stringify(puzzle.cells.join("").replaceAll("0", blank))
          : engine.write(puzzle, "python").replace(/^\w+ = /, "");
        const rounds = [];
        while (rounds.length < ROUNDS)
          rounds.push(
            await page.evaluate(timeBoth, { language, code: `${solver}\n${driver(board)}` }),
          );
        ratios.push(median(rounds));
      }
      columns[file] = { median: median(ratios), worst: Math.max(...ratios) };
    }
  }
  await page.close();
  return columns;
}
