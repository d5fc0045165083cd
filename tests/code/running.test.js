// Starting and stopping a run in Chromium, and what goes wrong on the way.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../../tools/bundle.js";
import { audit } from "../support/audit.js";
import { eventually } from "../support/browser.js";
import { PUZZLES } from "../support/engine.js";
import { open, part, press, runCode, set, shows, widget } from "../support/page.js";
import { PROGRAMS, lineWith, literalOf, mutate } from "../support/programs.js";

const head = '<script src="sudoku-stepper-code.js"></script>';
const [PY, JS] = [PROGRAMS["textbook.py"], PROGRAMS["textbook.js"]];
const exercise = (t, attributes = "", options = {}) =>
  open(t, `<h1>Exercise</h1>${widget(`mode="code" ${attributes}`)}`, { head, ...options });
const codeOf = (page) => page.evaluate(() => window.el.code);
const hearReports = (page) =>
  page.evaluate(() => {
    window.reports = [];
    addEventListener("sudoku-report", ({ detail }) =>
      window.reports.push([detail.outcome, detail.passed]),
    );
  });
const reportsOf = (page) => () => page.evaluate(() => window.reports);

test("pasted code is tidied and run in its own language, and Undo brings it back", async (t) => {
  const page = await exercise(t, 'language="python"');
  const pasted = `\`\`\`js\n${JS}\`\`\``;
  await page.locator(".cm-content").fill(pasted);
  assert.equal(await page.evaluate(() => window.el.language), "javascript");
  await set(page, { language: "python" });
  await press(page, "Run");
  await shows(page, "report", /This is JavaScript.*was tidied.*Solved\./);
  assert.equal(await codeOf(page), JS.trimEnd());
  await audit(page, "html", { iframes: false });
  await page.locator(".cm-content").press("ControlOrMeta+z");
  assert.equal(await codeOf(page), pasted);
  await press(page, "Run");
  await press(page, "Undo");
  assert.equal(await codeOf(page), pasted);
});

test("a double click on Run, or the key pressed twice, is one run", async (t) => {
  const page = await exercise(t, 'language="javascript"');
  await hearReports(page);
  await page.locator(".cm-content").fill(JS);
  await page.getByRole("button", { name: "Run", exact: true }).dblclick();
  await eventually(reportsOf(page), [["solved", true]]);
  await page.locator(".cm-content").evaluate((editor) => {
    const key = { key: "Enter", ctrlKey: true, bubbles: true };
    for (const event of [key, key]) editor.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  await eventually(reportsOf(page), [
    ["solved", true],
    ["solved", true],
  ]);
});

test("when no way works, the choices stand beside the question", async (t) => {
  const page = await exercise(t, 'language="javascript"', {
    viewport: { width: 320, height: 900 },
  });
  await runCode(page, { code: mutate("textbook.js", "i < 9", "i <= 9") });
  const question = part(page, "report").locator(".finding", { hasText: "No way of running it" });
  await audit(page, "html", { iframes: false });
  assert.ok(await part(page, "report").evaluate((one) => one.scrollWidth <= one.clientWidth));
  await question.getByLabel("Ran").selectOption("script");
  await shows(page, "report", /No board changed/);
});

test("Stop in an endless loop names the loop", async (t) => {
  const page = await exercise(t, 'language="javascript"');
  const code = `${JS}const board = ${literalOf(PUZZLES.classic)};
board[0][2] = 4;
while (board[0][3] === 0) {
  findEmpty(board);
  fits(board, 0, 3, 6);
}`;
  const running = runCode(page, { code }, { seconds: 600 });
  await page.getByText("Running: 1 change").waitFor();
  await page.waitForTimeout(300);
  await press(page, "Stop");
  const [{ kind, severity, line }] = (await running).findings;
  assert.deepEqual([kind, severity, line], ["endless", "note", lineWith(code, "while")]);
});

test("Stop works while another widget has the runtime, and removing that one ends its run", async (t) => {
  const tag = widget(`mode="code" language="javascript" puzzle="${PUZZLES.billion}"`);
  const page = await open(t, tag + tag, { head });
  const outcomes = await page.evaluate(async (code) => {
    const [first, second] = document.querySelectorAll("sudoku-stepper");
    const isSaying = (one, text) => one.shadowRoot.textContent.includes(text);
    const until = async (holds) => {
      while (!holds()) await new Promise(requestAnimationFrame);
    };
    first.code = second.code = code;
    const long = first.run({ seconds: 600 });
    await until(() => isSaying(first, "Running:"));
    const waiting = second.run();
    await until(() => isSaying(second, "Starting"));
    second.stop();
    const stopped = await waiting;
    const wasRunning = isSaying(first, "Running:");
    first.remove();
    return [stopped.length, wasRunning, (await long).outcome];
  }, JS);
  assert.deepEqual(outcomes, [0, true, "timeout"]);
});

test("a Python file that is missing, damaged or stalled is named, and the next run fetches it again", async (t) => {
  const page = await exercise(t, "", { expectErrors: true });
  await page.clock.install();
  const name = "python_stdlib.zip";
  const damaged = readFileSync(join(DIST, "python", name)).fill(0, 1000, 2000);
  const answers = [
    [(route) => route.fulfill({ status: 404 }), /missing, or is not the right one.*stdlib/],
    [(route) => route.fulfill({ body: damaged }), /missing, or is not the right one.*stdlib/],
    [() => page.clock.fastForward(60_000), /stalled/],
  ];
  for (const [answer, message] of answers) {
    await page.route(`**/${name}`, answer, { times: 1 });
    assert.match((await runCode(page, { code: PY })).findings[0].message, message);
    await page.getByRole("button", { name: "Run", exact: true }).waitFor();
  }
  assert.equal((await runCode(page, { code: PY })).passed, true);
});

test("a widget that is removed can be collected, and one that is put back keeps its undo list", async (t) => {
  const page = await exercise(t);
  await page.locator(".cm-content").fill("first");
  await page.evaluate(async () => {
    const widget = window.el;
    const others = [0, 1, 2].map(() => Object.assign(widget.cloneNode(), { storage: "none" }));
    window.refs = others.map((one) => new WeakRef(one));
    document.body.append(others[0], others[1]);
    await Promise.all(others.map((one) => one.ready));
    [widget, ...others].forEach((one) => one.remove());
    await new Promise(requestAnimationFrame);
    document.body.append(widget);
  });
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.refs.filter((one) => one.deref()).length);
  };
  await eventually(alive, 0);
  await page.locator(".cm-content").press("ControlOrMeta+Z");
  assert.notEqual(await page.evaluate(() => window.el.code), "first");
});
