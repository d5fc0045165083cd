// Opening a host's page, and the checks that every host must pass.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { serve } from "../../tools/serve.js";
import { browser, press, shows, tonesIn } from "../support/page.js";

// Servers outlive every page, since a page that loses its server complains.
const servers = [];
after(() => servers.forEach((server) => server.close()));

/** Serves a folder, and returns its address. */
export async function site(folder) {
  const server = await serve(folder);
  servers.push(server);
  return server.url;
}

/**
 * Opens a page in which `el` is the first widget. The test fails if anything is logged as a
 * warning or an error, or if the page asks for something from elsewhere, which is never sent.
 */
export async function visit(t, url, options) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  const complaints = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(complaints, []);
  });
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on("console", (message) => {
    const source = message.location().url;
    // Chromium asks for an icon of its own accord, and warns when a test reads the canvas.
    const isOurDoing =
      source.endsWith("/favicon.ico") || (!source && message.text().startsWith("Canvas2D"));
    if (["error", "warning"].includes(message.type()) && !isOurDoing)
      complaints.push(`${message.text()} (${source})`);
  });
  const home = new URL(url).origin;
  await context.route(
    (target) => target.origin !== home,
    (route) => {
      complaints.push(`Outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.addInitScript(() => {
    Object.defineProperty(window, "el", { get: () => document.querySelector("sudoku-stepper") });
    addEventListener("sudoku-error", ({ detail }) => console.error(detail.message));
  });
  await page.goto(url);
  return page;
}

export async function ready(page) {
  await page.waitForFunction(() => window.el?.ready);
  await page.evaluate(() => window.el.ready);
}

/** From the walkthrough's first frame to its first clash, on the canvas too. */
export async function stepWalkthrough(page) {
  await ready(page);
  const widget = page.locator("sudoku-stepper").first();
  await shows(widget, "counter", "1 / 7");
  assert.deepEqual(await tonesIn(page, 3, 2), []);
  await press(widget, "Next");
  await shows(widget, "counter", "2 / 7");
  assert.ok((await tonesIn(page, 3, 2)).includes("clash"));
}

/** Steps through the two `<sudoku-frame>` children that several examples share. */
export async function stepFrames(page) {
  await ready(page);
  await shows(page, "caption", "Five cells to fill.");
  await press(page.locator("sudoku-stepper"), "Next");
  await shows(page, "caption", "The first guess to be taken back.");
  const { kind, row, col } = await page.evaluate(() => window.el.event);
  assert.equal(kind, "backtrack");
  assert.ok((await tonesIn(page, row, col)).includes("backtrack"));
}

/** Waits until the widget's ground has this theme, and a given is painted in its ink. */
export async function hasTheme(page, theme) {
  await page.waitForFunction((isDark) => {
    const root = window.el.shadowRoot;
    const [red] = getComputedStyle(root.querySelector(".widget")).backgroundColor.match(/\d+/);
    return red < 128 === isDark;
  }, theme === "dark");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.ok((await tonesIn(page, 0, 0)).includes("ink"), `The canvas is not ${theme}.`);
}

/** With SCREENSHOTS set to a folder, saves a picture there. */
export async function photograph(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`) });
}
