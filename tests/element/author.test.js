// The author's code block, captions and cues, in a page with styles of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { clipboard, eventually } from "../support/browser.js";
import { PUZZLES } from "../support/engine.js";
import { open, part, position, press, seek, set, shows, styleOf, text } from "../support/page.js";

const PUZZLE = `puzzle="${PUZZLES.backtrack}"`;
const token = (page, word) => part(page, "code").getByText(word, { exact: true });
const attribute = (page, name) => page.evaluate((name) => window.el.getAttribute(name), name);

test("a listing keeps the page's colours, however late they come, and none of its markup", async (t) => {
  const head = `<style>.box { background: #123; color: #eee } .k { color: #fa0 } .dim .k { color: #0af } .n { user-select: none }</style>`;
  const block = `<div class="box" id="mine"><button>Copy</button><pre><span class="n">1</span>if a &lt;b&gt;:<br><span class="n">2</span>  <a href="#x" onclick="boom()">go</a>()</pre></div>`;
  const page = await open(
    t,
    `<sudoku-stepper ${PUZZLE} listing="mine" lines="call:2" language="Nim"></sudoku-stepper>${block}`,
    {
      head,
      permissions: ["clipboard-read", "clipboard-write"],
    },
  );
  assert.deepEqual(await page.evaluate(() => [window.el.code, window.el.line, window.heard]), [
    "if a <b>:\n  go()\n",
    2,
    [],
  ]);
  assert.equal(await text(page, "language"), "Nim");
  assert.equal(await part(page, "code").locator("a, b").count(), 0);
  await part(page, "widget").getByRole("button", { name: "Copy" }).click();
  await eventually(() => clipboard(page), "if a <b>:\n  go()\n");

  await page.evaluate(
    () => (document.querySelector("pre").innerHTML = '<span class="k">if</span> a:\n  go()'),
  );
  await eventually(() => styleOf(token(page, "if"), "color"), "rgb(255, 170, 0)");
  assert.equal(await styleOf(part(page, "code"), "backgroundColor"), "rgb(17, 34, 51)");
  await page.evaluate(() => document.body.classList.add("dim"));
  await eventually(() => styleOf(token(page, "if"), "color"), "rgb(0, 170, 255)");

  await set(page, { listing: "nowhere" });
  await shows(page, "error", 'listing names "nowhere", and no element has that id.');
  await page.evaluate(() => (window.el.code = "one\ntwo"));
  await shows(page, "active-line", "two");
  assert.equal(await page.evaluate(() => window.el.error), null);
});

test("a child block has its colours from the first, and a tag in it is reported", async (t) => {
  const body = `<sudoku-stepper><pre>a <i>b</i></pre></sudoku-stepper>`;
  const page = await open(t, body, { head: "<style>i { color: #c00 }</style>" });
  assert.equal(await styleOf(token(page, "b"), "color"), "rgb(204, 0, 0)");
  assert.equal(await page.locator("pre").isVisible(), false);
  await page.evaluate(() => (window.el.innerHTML = "<pre>vector<char> row;</pre>"));
  await shows(page, "error", "took <char> in the listing for a tag");
});

for (const script of ["sudoku-stepper.js", "sudoku-stepper-core.js"]) {
  test(`the running line of a long listing stays in view, and the page stays put: ${script}`, async (t) => {
    const code = Array.from({ length: 60 }, (_, at) => `line ${at + 1}`).join("\n");
    const lines = "call:1 select:58 try:20-22 clash:60 lock:3 deadend:40 backtrack:41 solved:30";
    const page = await open(
      t,
      `<sudoku-stepper ${PUZZLE} lines="${lines}"><pre>${code}</pre></sudoku-stepper><p style="height: 200vh">`,
      { script },
    );
    for (let step = 0; step <= 46; step++) {
      await seek(page, step);
      const isInView = await part(page, "code").evaluate((box) => {
        const { top, bottom } = box.getBoundingClientRect();
        const active = [...box.querySelectorAll("[part~=active-line]")].map((line) =>
          line.getBoundingClientRect(),
        );
        return (
          active.length > 0 &&
          active.every((line) => line.top >= top && line.bottom <= bottom) &&
          scrollY === 0
        );
      });
      assert.ok(isInView, `step ${step}`);
    }
  });
}

for (const [wrapping, before, after] of [
  ["as children", "", ""],
  ["in one paragraph", "<p>", "</p>"],
]) {
  test(`the page's styles and listeners reach frames ${wrapping}`, async (t) => {
    const frames = `<sudoku-frame at="0">Call <code>go</code>.</sudoku-frame><sudoku-frame at="3">Plain.</sudoku-frame>
      <sudoku-frame at="end"><a href="#done" onclick="window.pressed = true">Done</a><br>at<br>long<br>last</sudoku-frame>`;
    const page = await open(
      t,
      `<div><sudoku-stepper ${PUZZLE}>${before}${frames}${after}</sudoku-stepper></div>`,
      {
        head: "<style>main code { color: #c00 } p { margin: 3em }</style>",
      },
    );
    const height = () => page.evaluate(() => window.el.offsetHeight);
    const [own, first] = [page.locator("sudoku-frame code"), await height()];
    assert.deepEqual(
      [await own.isVisible(), await styleOf(own, "color")],
      [true, "rgb(204, 0, 0)"],
    );
    assert.equal(await page.getByRole("link").count(), 0);
    await press(page, "Next");
    assert.deepEqual([await text(page, "caption"), await own.isVisible()], ["Plain.", false]);
    await press(page, "Next");
    await page.getByRole("link", { name: "Done" }).click();
    assert.deepEqual([await page.evaluate(() => window.pressed), await height()], [true, first]);
    await seek(page, 0);
    assert.deepEqual([await own.isVisible(), await page.getByRole("link").count()], [true, 0]);
  });
}

test("a cue marks on hover and focus, and moves and marks when it is pressed", async (t) => {
  const page = await open(
    t,
    `<sudoku-cue for="one" at="lock 2,0" highlight="row:2">the guess</sudoku-cue>
    <sudoku-cue for="one" at="lock 0,0">a given</sudoku-cue> <sudoku-cue for="two">another</sudoku-cue>
    <sudoku-stepper id="one" ${PUZZLE} highlight="line:1"></sudoku-stepper>`,
  );
  const marks = (expected) => eventually(() => attribute(page, "highlight"), expected);
  await page.getByText("the guess").hover();
  await marks("row:2");
  assert.match(await page.locator("table").textContent(), /3, given, highlighted/);
  await page.mouse.move(0, 800);
  await marks("line:1");

  await page.keyboard.press("Tab");
  await marks("row:2");
  await page.keyboard.press("Enter");
  await eventually(() => position(page), 6);
  await page.keyboard.press("Tab");
  await marks("row:2");
  await press(page, "Next");
  await marks("line:1");

  await page.getByText("a given").click();
  await page.getByText('No step of this run was found to match "lock 0,0".').waitFor();
  await page.getByText("another").click();
  await page.getByText('No figure has the id "two".').waitFor();
  assert.equal(await position(page), 7);
});

test("a cue's error is in the language of its page", async (t) => {
  const cues = ['for="two"', 'for="one" at="-1"', 'for="one" at="lock 0,0"'].map(
    (attributes) => `<sudoku-cue ${attributes}>aquí</sudoku-cue>`,
  );
  const body = `<div lang="es">${cues.join(" ")}<sudoku-stepper id="one"></sudoku-stepper></div>`;
  const page = await open(t, body, { head: '<script src="locales/es.js"></script>' });
  for (const cue of await page.getByText("aquí").all()) await cue.click();
  await eventually(
    async () => (await page.locator("sudoku-cue [role=alert]").allTextContents()).join(),
    /Ninguna figura.*"two".*debe ser.*"-1".*paso.*"lock 0,0"/,
  );
});

test("a scroll drives a sticky bare figure, forwards, backwards and by leaps", async (t) => {
  const cues = ["lock 2,0", "backtrack", "end"].map(
    (at, row) =>
      `<p style="margin: 90vh 0"><sudoku-cue for="one" at="${at}" highlight="row:${row}" scroll>${at}</sudoku-cue></p>`,
  );
  const figure = `<sudoku-stepper id="one" ${PUZZLE} bare style="position: sticky; top: 0"></sudoku-stepper>`;
  const page = await open(t, figure + cues.join(""), { viewport: { width: 375, height: 667 } });
  assert.ok((await page.evaluate(() => window.el.offsetHeight)) < 667 / 3);
  assert.equal(await page.getByRole("button").count(), 0);
  for (const [index, expected] of [
    [0, [6, "row:0"]],
    [2, [46, "row:2"]],
    [1, [22, "row:1"]],
    [-1, [0, null]],
  ]) {
    await page.evaluate((index) => {
      const cue = document.querySelectorAll("sudoku-cue")[index];
      scrollTo(0, cue ? scrollY + cue.getBoundingClientRect().top - 300 : 0);
    }, index);
    await eventually(
      async () => [await position(page), await attribute(page, "highlight")],
      expected,
    );
  }
});

test("counting from 1 reaches the labels and the panels, and not the variables", async (t) => {
  const page = await open(
    t,
    `<sudoku-stepper ${PUZZLE} origin="1" step="21" panels="code stack tree why"></sudoku-stepper>`,
  );
  assert.match(await page.locator("table").textContent(), /^column 1.*column 4row 1.*row 4/);
  assert.match(await page.locator(".call > span").first().textContent(), /^3 \(3,4\)/);
  assert.match(await text(page, "why"), /row 3 at \(3,1\)/);
  assert.equal(await text(page, "variables"), "row = 2 col = 3");
  const labels = () => part(page, "board").evaluate((canvas) => canvas.toDataURL());
  const fromOne = await labels();
  await set(page, { origin: null });
  assert.notEqual(await labels(), fromOne);
});
