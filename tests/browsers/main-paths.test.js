// The main paths in the browsers that the other tests don't use.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../../tools/bundle.js";
import { serve } from "../../tools/serve.js";
import { eventually } from "../playground/page.js";
import { LONG_RUN, PUZZLES, line } from "../support/engine.js";
import { DRIVERS } from "./drivers.js";

/** Runs in the page. */
function helpers() {
  window.faults = [];
  addEventListener("error", ({ message }) => window.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  window.el = document.querySelector("sudoku-stepper");
  window.find = ([selector, text = ""]) =>
    [window.el.shadowRoot, document]
      .flatMap((root) => [...root.querySelectorAll(selector)])
      .find((one) => one.textContent.includes(text));
}

for (const [name, start] of Object.entries(DRIVERS)) {
  test(`the main paths in ${name}`, async (t) => {
    const browser = await start();
    assert.ok(browser || !process.env.CI, `${name} is missing`);
    if (!browser) return t.skip(`${name} is not installed`);
    const server = await serve(DIST);
    t.after(() => browser.close().finally(server.close));

    async function visit(address, steps) {
      await browser.goto(server.url + address);
      await browser.evaluate(helpers);
      await browser.evaluate(() => window.el.ready);
      await steps();
      assert.deepEqual(await browser.evaluate(() => window.faults), []);
    }
    const shows = (selector, pattern) =>
      eventually(
        () =>
          browser.evaluate(
            (one) => window.find([one])?.textContent.replace(/\s+/g, " ") ?? "",
            selector,
          ),
        pattern,
      );
    async function click(...query) {
      const middle = await browser.evaluate((query) => {
        const target = window.find(query);
        target.scrollIntoView({ block: "center", behavior: "instant" });
        const { x, y, width, height } = target.getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      }, query);
      await browser.click(...middle);
    }
    const hasClashInk = () =>
      browser.evaluate(() => {
        const canvas = window.find(["canvas"]);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.some(
          (red, at) => at % 4 === 0 && red > 170 && data[at + 1] < 60 && data[at + 3] > 200,
        );
      });

    await visit("index.html", async () => {
      assert.equal(await hasClashInk(), false);
      await click("button", "Next");
      await shows("[part=caption]", /1 clashes/);
      await eventually(hasClashInk, true);
      await browser.press("ArrowRight");
      await shows("[part=counter]", /3 \/ 7/);
      await shows("[part~=active-line]", /fits/);
    });
    await visit(`embed.html?speed=10000&puzzle=${PUZZLES.classic}`, async () => {
      await click("[aria-label=Play]");
      await eventually(() => browser.evaluate(() => window.el.position > 1000), true);
      await browser.press("End");
      await shows("[part=counter]", /87,827 \/ 87,827/);
    });
    await visit(`embed.html?panels=code+tree+stats+heat&puzzle=${LONG_RUN.puzzle}`, async () => {
      await shows("[part=counter]", /1,452,681,015/);
      for (const { position, board } of LONG_RUN.marks) {
        assert.equal(
          line(
            await browser.evaluate(
              (to) => window.el.seek(to).then(() => [...window.el.board]),
              position,
            ),
          ),
          board,
        );
      }
      await click("[part=timeline]");
      await shows("[part=counter]", /^ ?7[23]\d,\d{3},\d{3} /);
    });
    await visit("embed.html?mode=predict", async () => {
      for (const label of ["Next", "Lock", "Next"]) await click("button", label);
      await click("tr:nth-child(4) td:nth-of-type(3)");
      await shows("[part=score]", /2 of/);
    });
    await visit("embed.html?lesson=race&step=154", () => shows("[part=chart]", /68 tries/));
    await visit(`index.html#puzzle=${PUZZLES.backtrack}&step=22&v=1`, async () => {
      await shows("#verdict", /One solution/);
      await eventually(
        () => browser.evaluate(() => document.querySelector("#own-run sudoku-stepper").position),
        22,
      );
      await click("#editor [role=gridcell]");
      await browser.press("4");
      await shows("#verdict", /clash/);
    });
  });
}
