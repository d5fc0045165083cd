// Opens the built playground in Chromium, and reads it as a user would.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { launchChromium } from "../../tools/browsers.js";

export const DIST = new URL("../../dist/", import.meta.url);
export const PLAYGROUND = new URL("index.html", DIST).href;

export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const INKALA =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const SMALL = "2.433412.3...234";
export const SIX = "..3...4.....2..3.5.....1.6.5.45...1.";

let launching;
after(async () => (await launching)?.close());

/** A fresh profile. The test fails if a page logs an error or asks anything of another host. */
export async function open(t, address = "", options = {}) {
  const context = await (
    await (launching ??= launchChromium())
  ).newContext({
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    if (!/^(file|blob|data):|^http:\/\/127\.0\.0\.1:/.test(request.url()))
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(new URL(address, PLAYGROUND).href);
  if (await page.locator("#outputs").count()) await page.locator("#outputs h3").waitFor();
  return page;
}

/** Retries until the value is as expected. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + 30_000; ;) {
    const value = await read();
    try {
      return expected instanceof RegExp
        ? assert.match(value, expected)
        : assert.deepEqual(value, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }
}

export const says = (page, selector, pattern) =>
  eventually(async () => (await page.locator(selector).innerText()).replace(/\s+/g, " "), pattern);

export const press = (page, scope, name) =>
  page.locator(scope).getByRole("button", { name, exact: true }).click();

export const pick = (page, scope, name) =>
  page.locator(scope).getByRole("radio", { name, exact: true }).check();

export const stepper = (page, scope) => page.locator(`${scope} sudoku-stepper`).first();

export const position = (page, scope) =>
  stepper(page, scope).evaluate((element) => element.position);

export const attributes = (locator) =>
  locator.evaluate((element) =>
    Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  );

/** The editor's board as a line. */
export const board = (page) =>
  page
    .locator("#editor [role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.textContent.trim() || ".").join(""));

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function load(page, text) {
  await page.getByLabel("Puzzle text").fill(text);
  await press(page, "#source", "Load");
}

export async function save(page, button) {
  const download = page.waitForEvent("download");
  await press(page, "#outputs", button);
  return readFile(await (await download).path());
}

/** The fragment of a link that opens a puzzle. */
export const own = (puzzle, more = "") => `#puzzle=${puzzle}${more}&v=1`;
