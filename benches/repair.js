// How many single mistakes in our own programs are mended, and how soon.
import { readFileSync } from "node:fs";
import { median } from "./time-travel.js";

/** @param {string} name */
const read = (name) => readFileSync(new URL(`../tests/code/${name}`, import.meta.url), "utf8");

/** @type {Record<string, string>} */
const LANGUAGES = { py: "python", js: "javascript", cpp: "cpp" };

/**
 * Runs in the page.
 * @param {{ language: string, code: string }} program
 */
async function timeRepair(program) {
  const stepper = /** @type {any} */ (document.querySelector("sudoku-stepper"));
  await Object.assign(stepper, program).run({ seconds: 2 });
  const start = performance.now();
  const isMended = Boolean(await stepper.repair());
  return { isMended, ms: performance.now() - start };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} root The address of the project's folder.
 */
export async function measureRepairs(browser, root) {
  /** @type {{ file: string, right: string, wrong: string }[]} */
  const mistakes = JSON.parse(read("mistakes.json"));
  const page = await browser.newPage();
  await page.goto(`${root}dist/embed.html?mode=code`);
  await page.locator("[part=editor]").waitFor();
  /** @type {Record<string, Record<string, number>>} */
  const columns = {};
  for (const [ending, language] of Object.entries(LANGUAGES)) {
    const results = [];
    for (const { file, right, wrong } of mistakes.filter(({ file }) => file.endsWith(ending))) {
      const code = read(`${language === "cpp" ? "typed" : "programs"}/${file}`).replace(
        right,
        wrong,
      );
      results.push(await page.evaluate(timeRepair, { language, code }));
    }
    const times = results.map(({ ms }) => ms);
    columns[language] = {
      mistakes: results.length,
      mended: results.filter(({ isMended }) => isMended).length,
      "median ms": median(times),
      "worst ms": Math.max(...times),
    };
  }
  await page.close();
  return columns;
}
