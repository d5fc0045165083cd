// How long a class takes to mark in the playground, and whether memory grows with its size.
import { readFileSync, readdirSync } from "node:fs";
import { strToU8, zipSync } from "fflate";

const FOLDER = new URL("../tests/code/", import.meta.url);
/** @param {string} name */
const read = (name) => readFileSync(new URL(name, FOLDER), "utf8");

/** The styles of solver that a first course sees. */
const STYLES = [
  "textbook.py",
  "sets.py",
  "judge-class.py",
  "global-prints-all.py",
  "reads-input.py",
  "copies.py",
  "checks-after.py",
  "string.py",
];
/** One in so many has a mistake. */
const FAULTY_EVERY = 3;

/**
 * Every sixty are the same mix. Each text differs, so that nothing is remembered from one to the next.
 * @param {number} count
 */
function classOf(count) {
  /** @type {{ file: string, right: string, wrong: string }[]} */
  const mistakes = JSON.parse(read("mistakes.json"));
  const faulty = mistakes
    .filter(({ file }) => file.endsWith(".py"))
    .map(({ file, right, wrong }) => read(`programs/${file}`).replace(right, wrong));
  const files = Array.from({ length: count }, (_, at) => {
    const code =
      at % FAULTY_EVERY
        ? read(`programs/${STYLES[(at % 60) % STYLES.length]}`)
        : faulty[((at % 60) / FAULTY_EVERY) % faulty.length];
    return [`Student ${at}/solver.py`, strToU8(`# Student ${at}\n${code}`)];
  });
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

/**
 * What the browser's processes hold, the sandbox's too. Only Linux tells.
 * @param {import("playwright-core").CDPSession} session
 */
async function megabytesOf(session) {
  if (process.platform !== "linux") return NaN;
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const running = readdirSync("/proc");
  const sizes = processInfo
    .filter(({ id, type }) => type === "renderer" && running.includes(String(id)))
    .map(({ id }) =>
      Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]),
    );
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

/**
 * From choosing the zip to the finished table, in a fresh profile, so with Python's start.
 * @param {import("playwright-core").Browser} browser
 * @param {string} playground Its address.
 * @param {{ count: number, puzzles: string }} homework
 */
export async function measureMarking(browser, playground, { count, puzzles }) {
  const [page, session] = await Promise.all([browser.newPage(), browser.newBrowserCDPSession()]);
  await page.goto(`${playground}#homework`);
  await page.getByLabel("Your puzzles").fill(puzzles);
  await page.getByRole("button", { name: "Mark homework" }).click();
  const zip = { name: "class.zip", mimeType: "application/zip", buffer: classOf(count) };
  const start = performance.now();
  await page.locator("#class-files").setInputFiles(zip);
  let peak = 0;
  const watch = setInterval(async () => (peak = Math.max(peak, await megabytesOf(session))), 1000);
  const summary = page.getByText(`of ${count} marked programs passed`);
  const passed = parseInt(await summary.innerText({ timeout: 0 }));
  const seconds = (performance.now() - start) / 1000;
  clearInterval(watch);
  await page.close();
  return { passed, seconds, "most MB": peak };
}
