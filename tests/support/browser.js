// The one way that tests open a page in Chromium.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { launchChromium } from "../../tools/browsers.js";
import { serve } from "../../tools/serve.js";

let launching;
// Servers outlive every page, since a page that loses its server complains.
const servers = [];
after(async () => {
  await (await launching)?.close();
  for (const server of servers) server.close();
});

/** Serves a folder, and returns its address. */
export async function site(folder) {
  const server = await serve(folder);
  servers.push(server);
  return server.url;
}

/** Runs in each page: `el` is its first widget, and `heard` the errors and ends so far. */
function equip() {
  Object.defineProperty(window, "el", { get: () => document.querySelector("sudoku-stepper") });
  window.heard = [];
  for (const type of ["sudoku-error", "sudoku-end"])
    addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
}

/**
 * Opens an address in a fresh profile. The test fails if any of its pages logs a warning or an
 * error, or asks for something from another host, which is never sent. `prepare` gets the page
 * before it loads; other options are those of a Playwright context.
 */
export async function visit(t, url, { prepare, expectErrors, ...options } = {}) {
  const browser = await (launching ??= launchChromium());
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(30_000);
  const complaints = [];
  t.after(async () => {
    await context.close();
    if (!expectErrors) assert.deepEqual(complaints, []);
  });
  context.on("weberror", (fault) => complaints.push(fault.error().stack));
  context.on("console", (message) => {
    const source = message.location().url;
    // Chromium asks for an icon of its own accord, and warns when a test reads the canvas.
    const isOurDoing = source.endsWith("/favicon.ico") || message.text().startsWith("Canvas2D");
    if (["error", "warning"].includes(message.type()) && !isOurDoing)
      complaints.push(`${message.text()} (${source})`);
  });
  await context.route(
    ({ protocol, hostname }) => protocol.startsWith("http") && hostname !== "127.0.0.1",
    (route) => {
      complaints.push(`Outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  await context.addInitScript(equip);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url);
  return page;
}

export const errorsHeard = (page) =>
  page.evaluate(() => window.heard.filter(({ message }) => message));

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The bytes of the file that an action saves. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFile(await download.path());
}

/** Retries until the value is as expected. */
export async function eventually(read, expected, ms = 30_000) {
  for (const deadline = Date.now() + ms; ;) {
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

/** Opens the menu or the fold that a control is in, as a user would, and returns the control. */
export async function unfolded(control) {
  const fold = control.locator("xpath=ancestor::details[not(@open)][last()]/summary");
  await control.waitFor({ state: "attached" });
  while (await fold.count()) await fold.click();
  return control;
}

/** Presses a button, wherever it has been put away. */
export async function pressIn(scope, name) {
  const [shown, folded] = [false, true].map((includeHidden) =>
    scope.getByRole("button", { name, exact: true, includeHidden }),
  );
  const inFold = folded.and(scope.locator("details:not([open]) button"));
  await shown.or(inFold).first().waitFor({ state: "attached" });
  if (!(await shown.count())) await unfolded(inFold.first());
  await shown.click();
}

/** Leaves no room in the page's localStorage. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler.${localStorage.length}.${count}`, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
    const key = Object.keys(localStorage).find((one) => one.startsWith("filler."));
    try {
      for (;;) localStorage[key] += "x";
    } catch {
      // Now not even a character fits.
    }
  });

export const freeStorage = (page) =>
  page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("filler.")) localStorage.removeItem(key);
  });
