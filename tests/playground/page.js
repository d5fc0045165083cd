// Opens the built playground in Chromium, and reads it as a user would.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../../tools/bundle.js";
import { PUZZLES } from "../../www/lessons/puzzles.js";
import { clipboard, downloaded, eventually, pressIn, unfolded, visit } from "../support/browser.js";

export { clipboard, eventually, unfolded };

export const PLAYGROUND = pathToFileURL(join(DIST, "index.html")).href;

export const { classic: CLASSIC, inkala: INKALA, backtrack: SMALL } = PUZZLES;
export const SIX = "..3...4.....2..3.5.....1.6.5.45...1.";

export async function open(t, address = "", options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(t, new URL(address, PLAYGROUND).href, { permissions, ...options });
  if (page.url().startsWith(PLAYGROUND)) await started(page);
  return page;
}

export const started = (page) => page.locator(".masthead [aria-current]").waitFor();

/** Another tab of the same profile. */
export async function newTab(page, address = "#own") {
  const tab = await page.context().newPage();
  await tab.goto(new URL(address, page.url()).href);
  await started(tab);
  return tab;
}

export const follow = (page, link) => page.evaluate((link) => (location.hash = link), link);

export const view = (page, name) =>
  page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();

/** The board of Your puzzle, open for editing. */
export async function editing(t, puzzle, options) {
  const page = await open(t, puzzle ? own(puzzle) : "#own", options);
  await pick(page, "#own", "Edit");
  return page;
}

/** The names on the open view's shelf. */
export async function shelved(page) {
  const toggle = page.locator(".shelf > button");
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  return page.locator(".shelf li b").allTextContents();
}

export async function paste(page, target, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await target.press("ControlOrMeta+V");
}

export const cell = (page, at) => page.locator("#editor [role=gridcell]").nth(at);

export const says = (page, selector, pattern) =>
  eventually(async () => (await page.locator(selector).innerText()).replace(/\s+/g, " "), pattern);

export const press = (page, scope, name) => pressIn(page.locator(scope), name);

export const pick = (page, scope, name) =>
  page.locator(scope).getByRole("radio", { name, exact: true }).check();

/** Chooses what to do with the user's own puzzle: its tab, and then its name in the menu there. */
export async function activity(page, name) {
  await pick(page, "#own", /Race|Bug lab|One search/.test(name) ? "Watch" : "Practise");
  await page.getByLabel("Activity").selectOption({ label: name });
}

/** Opens the options of the figure in Embed. */
export const openOptions = (page) => unfolded(page.locator("#studio-options"));

export const stepper = (page, scope) => page.locator(`${scope} sudoku-stepper`).first();

export const position = (page, scope) =>
  stepper(page, scope).evaluate((element) => element.position);

export const attributes = (locator) =>
  locator.evaluate((element) =>
    Object.fromEntries(
      [...element.attributes]
        .filter(({ name }) => !/^(data-|id$)/.test(name))
        .map(({ name, value }) => [name, value]),
    ),
  );

/** The editor's board as a line. */
export const board = (page) =>
  page
    .locator("#editor [role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.textContent.trim() || ".").join(""));

export async function load(page, text) {
  await page.getByLabel("Puzzle text").fill(text);
  await press(page, "#source", "Load");
}

export const save = (page, button, scope = "#outputs") =>
  downloaded(page, () => press(page, scope, button));

/** The fragment of a link that opens a puzzle. */
export const own = (puzzle, more = "") => `#puzzle=${puzzle}${more}&v=1`;

/** Opens the first of these files from a folder that holds nothing else. */
export async function host(t, files, options) {
  const folder = await mkdtemp(join(tmpdir(), "sudoku-host-"));
  t.after(() => rm(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return open(t, pathToFileURL(join(folder, Object.keys(files)[0])).href, options);
}
