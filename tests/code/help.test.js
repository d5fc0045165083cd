// Help in steps, in Chromium: the line, the fix, both versions, and what `hints` holds back.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { eventually } from "../support/browser.js";
import { PUZZLES } from "../support/engine.js";
import { open, part, position, press, runCode, set, shows, text, widget } from "../support/page.js";
import { PROGRAMS, lineWith, mutate } from "../support/programs.js";

const JS = PROGRAMS["textbook.js"];
const NO_NINE = mutate("textbook.js", "digit <= 9", "digit < 9");
const SHORT_BOX = mutate("textbook.js", "c < left + 3", "c < left + 2");
const head = '<script src="sudoku-stepper-code.js"></script>';
const codeOf = (page) => page.evaluate(() => window.el.code);
const buttons = (page) => part(page, "help").getByRole("button").allInnerTexts();

async function afterRun(t, code, attributes = "", options = {}) {
  const tag = `<h1>Exercise</h1>${widget(`mode="code" ${attributes}`)}`;
  const page = await open(t, tag, { head, ...options });
  page.setDefaultTimeout(60_000);
  await runCode(page, { language: "javascript", code }, { seconds: 1 });
  return page;
}

test("by keyboard: the symptom, the line, the fix, Apply and Undo", async (t) => {
  const page = await afterRun(t, NO_NINE);
  assert.match(await text(page, "report"), /It shows at line \d+\./);
  assert.equal(await page.locator(".suspect").count(), 0);
  await page.getByRole("button", { name: "Which line?" }).focus();
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Show the fix" }).waitFor();
  assert.match(
    await text(page, "help"),
    /^Line 21\. The loop ends at 8, so 9 is passed over at \(/,
  );
  assert.match(await page.locator(".suspect").innerText(), /digit < 9/);
  assert.equal(await page.locator(".diff").count(), 0);

  await page.keyboard.press("Enter");
  assert.match(await page.locator(".diff ins").innerText(), /digit <= 9/);
  assert.match(await text(page, "help"), /solved all 7\d puzzles/);
  await audit(page);
  await page.keyboard.press("Enter");
  await eventually(() => codeOf(page), JS);
  assert.equal(await page.locator(".suspect").count(), 0);
  await page.keyboard.press("Enter");
  await eventually(() => codeOf(page), NO_NINE);
  await press(page, "Apply");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await eventually(() => codeOf(page), NO_NINE);
  await press(page, "Apply");
  await press(page, "Run");
  await shows(page, "report", /^Solved/);
  assert.equal(await part(page, "help").count(), 0);
});

test("on a phone, a faulty check is drawn, and both versions play from where they part", async (t) => {
  const page = await afterRun(t, SHORT_BOX, "", { viewport: { width: 320, height: 640 } });
  await press(page, "Which line?");
  await press(page, "Show the fix");
  assert.match(await text(page, "help"), /looks at 18 cells\. It misses 2.*look at these 20/);
  await press(page, "Watch both versions");
  await shows(page, "caption", /^Yours: .*though the box has.* Fixed: /);
  const boards = () => part(page, "lane").locator("table").allTextContents();
  assert.equal(new Set(await boards()).size, 2);
  await page.evaluate((step) => window.el.seek(step - 1), await position(page));
  assert.equal(new Set(await boards()).size, 1);
  await page.evaluate(() => window.el.seek(Infinity));
  assert.doesNotMatch((await boards())[1], /empty|clash/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await audit(page);
  await press(page, "Back to one board");
  await eventually(() => part(page, "board").count(), 1);
});

test("hints limits what the reader may ask for, and not repair()", async (t) => {
  const page = await afterRun(t, NO_NINE, 'hints="symptom"');
  assert.equal(await part(page, "help").count(), 0);
  const fix = await page.evaluate(() => window.el.repair());
  assert.deepEqual(fix, { line: lineWith(NO_NINE, "digit < 9"), code: JS });
  assert.deepEqual([await codeOf(page), await page.locator(".suspect").count()], [NO_NINE, 0]);
  await set(page, { hints: "line" });
  await press(page, "Which line?");
  await eventually(() => buttons(page), ["Line 21."]);

  const repairOf = (code) => Object.assign(window.el, { code }).repair();
  assert.equal((await page.evaluate(repairOf, SHORT_BOX)).code, JS);
  assert.equal(await page.evaluate(repairOf, JS), null);
});

test("a search can be stopped, gives way to Run, and says when it finds nothing", async (t) => {
  // A search this wrong has many changes to try, and none that works.
  const hopeless = JS.replace("[row, col];", "{};").replace("= digit;", "= fits;");
  const page = await afterRun(t, hopeless);
  await press(page, "Which line?");
  await shows(page, "help", /Looking for a fix: \d+ changes tried/);
  await press(page, "Stop");
  await eventually(() => buttons(page), ["Which line?"]);
  await press(page, "Which line?");
  assert.equal((await runCode(page, { code: JS })).passed, true);

  await runCode(page, { code: "function solve(board) {\n  board[0][2] = 4;\n}" });
  await press(page, "Which line?");
  await shows(page, "help", /No small change was found/);
  assert.match(await text(page, "report"), /Not solved/);
});

test("a learner's names stay text in the sentence", async (t) => {
  const code = mutate("textbook.js", "board[row][col] = 0;", 'board[row][col] = "<b>";');
  const page = await afterRun(t, code);
  await press(page, "Which line?");
  await page.getByRole("button", { name: "Show the fix" }).waitFor();
  assert.equal(await page.locator(".cause code").innerText(), '"<b>"');
});

test("a slow solver is shown a strategy that is fast enough, in its language and on its puzzle", async (t) => {
  const page = await afterRun(t, JS, `puzzle="${PUZZLES.billion}"`);
  await page.evaluate(() => addEventListener("sudoku-step", () => (window.hasStepped = true)));
  await press(page, "See Propagation solve this puzzle");
  const figure = part(page, "help").locator("sudoku-stepper");
  await figure.getByRole("button", { name: "Next" }).press("End");
  const read = (one) => [one.language, one.puzzle, one.event?.kind];
  await eventually(() => figure.evaluate(read), ["javascript", PUZZLES.billion, "solved"]);
  assert.deepEqual(await page.evaluate(() => [window.el.position, window.hasStepped]), [
    0,
    undefined,
  ]);
});

test("a random user can't make help point at code that it is not about", async (t) => {
  const page = await afterRun(t, NO_NINE);
  const seen = await page.evaluate(
    async (programs) => {
      const { el } = window;
      let seed = 7;
      const oneOf = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
      const inside = (selector) => [...el.shadowRoot.querySelectorAll(selector)];
      const help = () => oneOf(inside(".help button"))?.click();
      const actions = [
        ...Array(8).fill(help),
        () => oneOf(inside(".report button, .controls .primary"))?.click(),
        () => inside("button.run")[0].click(),
        () => Object.assign(el, { code: oneOf(programs) }).run({ seconds: 0.3 }),
        () => el.repair(),
      ];
      const seen = new Set();
      for (let turn = 0; turn < 150; turn++) {
        await oneOf(actions)();
        await new Promise((resolve) => setTimeout(resolve, oneOf([0, 0, 30])));
        for (const line of inside(".suspect")) seen.add(line.textContent.trim().slice(0, 34));
        if (inside(".versions").length) seen.add("both");
      }
      return [...seen].sort();
    },
    [NO_NINE, SHORT_BOX],
  );
  assert.deepEqual(seen, [
    "both",
    "for (let c = left; c < left + 2; c",
    "for (let digit = 1; digit < 9; dig",
  ]);
});
