// The article's first minutes, its own figures, and each view's first screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FAST_SOLVERS } from "../../www/playground/learn/fast-solvers.js";
import { judge } from "../support/runner.js";
import { eventually, open, pick, position, press, says, shelved, stepper, view } from "./page.js";

const { exampleIn } = await import("../../www/playground/program/examples.js");
const LAPTOP = { viewport: { width: 1366, height: 768 } };

test("the second figure plays by itself once it is in view, unless motion is to be reduced", async (t) => {
  for (const [reducedMotion, plays] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await open(t, "#search", { ...LAPTOP, reducedMotion });
    await eventually(() => stepper(page, "#search").evaluate((one) => one.length), 1559);
    await eventually(() => stepper(page, "#search").evaluate((one) => one.playing), plays);
    assert.ok((await page.evaluate(() => document.documentElement.scrollHeight)) < 12_000);
  }
});

test("one figure follows the scroll, or on a phone its prose is pressed", async (t) => {
  const page = await open(t, "", LAPTOP);
  const { y } = await page.locator(".scrolly p").nth(1).boundingBox();
  await page.mouse.wheel(0, y - 250);
  await says(page, "#recursion [part=caption]", /^Dead end/);
  assert.equal(await page.locator("#recursion .call .mini").count(), 4);
  await page.setViewportSize({ width: 375, height: 700 });
  await press(page, "#recursion", "one line erases its guess");
  await eventually(() => position(page, "#recursion"), 28);
});

test("by value each call has a board, and by reference there is one", async (t) => {
  const page = await open(t, "#sharing");
  const boards = () => page.locator(".memory li").allTextContents();
  await eventually(boards, ["112the caller’s"]);
  await pick(page, "#sharing", "By value");
  await eventually(boards, ["the caller’s", "1copy 1", "11copy 2", "112copy 3"]);
  await press(page, "#sharing", "Next");
  await eventually(boards, ["the caller’s", "1copy 1"]);
  assert.ok(await page.locator("#sharing [part=error]").isHidden());
});

test("the formula and the sets follow the pointer and the arrow keys", async (t) => {
  const page = await open(t, "#formula");
  const cell = (scope, name) => page.locator(scope).getByRole("gridcell", { name });
  await cell("#formula", "Row 8, column 2").hover();
  await says(page, "#formula .pointing p", /box of \(8,2\) begins at \(6,0\)/);
  await cell("#formula", "Row 8, column 2").press("ArrowRight");
  await says(page, "#formula .pointing p", /box of \(8,3\) begins at \(6,3\)/);
  await cell("#faster", "Row 0, column 2").hover();
  await says(page, "#faster .digit-set.left", /^Left to try 1 2 4$/);
});

test("the code that the article and an empty editor offer passes the checker", async () => {
  const lengths = [];
  for (const code of Object.values(FAST_SOLVERS)) {
    const { passed, length } = await judge("python", code);
    lengths.push(passed && length);
  }
  assert.deepEqual(lengths, [8365, 51]);
  for (const language of ["typescript", "c"])
    assert.equal((await judge(language, exampleIn(language))).passed, true, language);
});

test("Your code shows the editor, the board and the finding together, and names programs apart", async (t) => {
  const page = await open(t, "#code", LAPTOP);
  await page.locator("[part=editor]").waitFor();
  assert.deepEqual(
    [await page.locator(".shelf").count(), await page.locator("[part=counter]").isVisible()],
    [0, false],
  );
  await press(page, ".examples", "JavaScript");
  await stepper(page, "#code").evaluate(
    (one) => (one.code = one.code.replace("<= N", "< N").replace("<= 9", "< 9")),
  );
  await press(page, "#code", "Run");
  await page.locator(".flagged").first().waitFor();
  for (const selector of ["[part=editor]", "[part=board]", ".finding", "[part=controls]"]) {
    const { y, height } = await page.locator(selector).first().boundingBox();
    assert.ok(y >= 0 && y + height <= 768, selector);
  }
  await press(page, "#code", "New");
  await press(page, ".examples", "Python");
  assert.deepEqual(await shelved(page), ["My solver 2", "My solver"]);

  await view(page, "Your puzzle");
  assert.equal(await page.locator("#own-run > .figure-head").getByRole("radio").count(), 3);
});

test("on a laptop, Embed opens on the preview and Copy", async (t) => {
  const page = await open(t, "#embed", LAPTOP);
  for (const name of ["Next", "Copy tag"]) {
    const { x, y, width, height } = await page
      .getByRole("button", { name, exact: true })
      .boundingBox();
    assert.ok(x + width <= 1366 && y + height <= 768, name);
  }
});
