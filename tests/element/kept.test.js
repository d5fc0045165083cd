// What a reader makes in a widget is kept in their browser: code, moves and answers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "../support/audit.js";
import { eventually, fillStorage, freeStorage } from "../support/browser.js";
import { allReady, open, position, press, set, shows, text, widget } from "../support/page.js";

const CODE_MODE = { head: '<script src="sudoku-stepper-code.js"></script>' };
const exercise = (attributes = "", starter = "# Start here") =>
  widget(`mode="code" ${attributes}`, starter && `<pre>${starter}</pre>`);
const codes = async (page) => {
  await allReady(page);
  return page.locator("sudoku-stepper").evaluateAll((all) => all.map((one) => one.code.trim()));
};
const type = (page, code, at = 0) => page.locator(".cm-content").nth(at).fill(code);
const stored = (page) => page.evaluate(() => localStorage.length);

async function anotherTab(page, query = "") {
  const tab = await page.context().newPage();
  await tab.goto(page.url() + query);
  await allReady(tab);
  return tab;
}

test("each exercise of each page keeps its reader's code and language", async (t) => {
  const all = [exercise(), exercise(), exercise("", ""), widget('lesson="mend"')];
  const page = await open(t, all.join(""), CODE_MODE);
  const starters = await codes(page);
  for (const at of [1, 2, 3]) await type(page, `mine ${at}`, at);
  await page.locator("[part=language]").nth(2).selectOption("javascript");
  await page.reload();
  const mine = [starters[0], "mine 1", "mine 2", "mine 3"];
  assert.deepEqual(await codes(page), mine);
  assert.equal(await page.locator("sudoku-stepper").nth(2).getAttribute("language"), "javascript");
  assert.deepEqual(await codes(await anotherTab(page, "?id=13")), starters);
  assert.deepEqual(await codes(await anotherTab(page, "?utm_source=mail")), mine);
});

test("the reader can go back to the starter code, and get their own back even after a reload and more typing", async (t) => {
  const phone = { ...CODE_MODE, viewport: { width: 340, height: 700 } };
  const page = await open(t, `<h1>Exercise</h1>${exercise()}`, phone);
  await type(page, "mine");
  await audit(page);
  await page.getByRole("button", { name: "Back to the starter code" }).dblclick();
  await shows(page, "editor", "# Start here");
  await page.reload();
  assert.deepEqual(await codes(page), ["# Start here"]);
  await type(page, "a second try");
  for (const code of ["mine", "a second try"]) {
    await page.getByRole("button", { name: "My earlier code" }).press("Enter");
    await shows(page, "editor", code);
  }
});

test("a starter that a script gives is kept too, and the script's later text is what runs", async (t) => {
  const script = `<script>document.querySelector("sudoku-stepper").code = "// Start"</script>`;
  const page = await open(t, widget('mode="code" language="javascript"') + script, CODE_MODE);
  await type(page, "// mine");
  await page.reload();
  assert.deepEqual(await codes(page), ["// mine"]);
  const run = (code) => page.evaluate((code) => Object.assign(window.el, { code }).run(), code);
  assert.equal((await run("console.log(7)")).output, "7\n");
  await page.reload();
  assert.deepEqual(await codes(page), ["// mine"]);
  await run("// Start");
  assert.deepEqual(await codes(page), ["// Start"]);
});

test("two tabs of one page show the same code, moves and answers, and neither undoes the other", async (t) => {
  const page = await open(
    t,
    widget('mode="hand"') + widget('mode="predict"') + exercise(),
    CODE_MODE,
  );
  await allReady(page);
  const tab = await anotherTab(page);
  await press(page, "1");
  await eventually(() => position(tab), 2);
  await press(tab, "4");
  await eventually(() => position(page), 4);
  await type(tab, "from the second tab");
  await shows(page, "editor", "from the second tab");
  await page.locator(".with-predict").getByRole("button", { name: "Next" }).click();
  await press(page, "Lock");
  await shows(tab, "score", "1 of 10");

  await page.reload();
  await shows(page, "hand", "2 tries");
  await shows(page, "score", "1 of 10");
  await set(page, { strategy: "mrv" });
  assert.equal(await position(page), 4);
  await press(page, "Start over");
  await eventually(() => position(tab), 0);
});

test("where storage is full or switched off, the reader is told, and can go on", async (t) => {
  const page = await open(t, widget('mode="hand"') + exercise(), CODE_MODE);
  await allReady(page);
  const warnings = page.getByText("This browser won't store your work");
  await fillStorage(page);
  await press(page, "1");
  await type(page, "mine");
  await eventually(() => warnings.count(), 2);
  assert.equal(await page.getByText("are kept in this browser").count(), 0);
  await freeStorage(page);
  await press(page, "4");
  await type(page, "mine, stored");
  await eventually(() => warnings.count(), 0);

  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await press(page, "1");
  await eventually(() => warnings.count(), 1);
  await shows(page, "hand", "1 try");
});

test('nothing is stored by only looking, or with storage="none"', async (t) => {
  const unstored = widget('mode="hand" storage="none"') + exercise('storage="none"');
  const page = await open(t, unstored + exercise() + widget('mode="predict"'), CODE_MODE);
  await allReady(page);
  await press(page, "1");
  await type(page, "mine");
  await set(page, { strategy: "mrv" });
  assert.deepEqual([await stored(page), await position(page)], [0, 2]);
  assert.equal(await page.getByText("won't store").count(), 0);
});

test("damaged moves are passed over", async (t) => {
  const page = await open(t, widget('mode="hand"'));
  await press(page, "1");
  for (const json of ["[[", "{}", '[["lock","reader",0,0,1,2]]', '[["try","reader",1,9,9,1]]']) {
    await page.evaluate((json) => localStorage.setItem(localStorage.key(0), json), json);
    await page.reload();
    await allReady(page);
    assert.match(await text(page, "caption"), /^Your turn/);
  }
});
