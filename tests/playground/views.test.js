// The views, the history, and the shelf as a user meets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLASSIC,
  INKALA,
  SIX,
  SMALL,
  activity,
  attributes,
  board,
  cell,
  editing,
  eventually,
  follow,
  load,
  newTab,
  open,
  own,
  pick,
  position,
  press,
  says,
  shelved,
  started,
  stepper,
  unfolded,
  view,
} from "./page.js";

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));
const heading = (page) => page.locator("h1").allTextContents();

test("every anchor of the one long page opens what it did, and only its view is in the page", async (t) => {
  const page = await open(t);
  const views = {
    Backtracking: "start backtrack classic billion strategies activities uses questions",
    "Your puzzle": "own own-run source editor verdict cost copy-out",
    Embed: "embed studio-options preview captions outputs",
  };
  for (const [title, anchors] of Object.entries(views)) {
    for (const anchor of anchors.split(" ")) {
      await follow(page, anchor);
      const isInView = (part) =>
        part.getBoundingClientRect().top < innerHeight && part.getBoundingClientRect().bottom > 0;
      await eventually(
        () => page.locator(`#${anchor}, [data-lessons~=${anchor}]`).first().evaluate(isInView),
        true,
      );
      assert.match(String(await heading(page)), new RegExp(`^${title}(, one step at a time)?$`));
    }
  }
  await follow(page, "mrv).");
  await says(page, "#figure-candidates [part~=caption]", /^Nothing says/);
});

test("Back, Forward and a reload keep the view, the tab, the step and the place", async (t) => {
  const page = await open(t, "#strategies", { viewport: { width: 1000, height: 600 } });
  await page.getByText("How each strategy works").click();
  await pick(page, "#strategies", "Propagation");
  await press(page, "#figure-candidates", "Next");
  await press(page, "#figure-candidates", "Next");
  const embed = await unfolded(page.locator("#figure-candidates").getByText("Embed or save"));
  await embed.scrollIntoViewIfNeeded();
  const inArticle = await scrolled(page);
  await press(page, "#figure-candidates", "Embed or save");
  await pick(page, "#outputs", "Animation");
  await page.evaluate(() => scrollTo(0, 400));
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await follow(page, "own");
  await pick(page, "#source", "Presets");
  await activity(page, "Race");
  await press(page, "#own-run", "Next");

  const checks = [
    async () => {
      await says(page, "#figure-candidates [part~=counter]", /^3 \/ 7$/);
      assert.ok(await page.getByRole("radio", { name: "Propagation" }).isChecked());
      await eventually(() => scrolled(page), inArticle);
    },
    async () => {
      await says(page, "#preview [part~=counter]", /^3 \/ 7$/);
      assert.ok(await page.getByRole("radio", { name: "Animation" }).isChecked());
      await eventually(() => scrolled(page), 400);
    },
    () => says(page, "#own-run [part~=counter]", /^1 \/ 87,827$/),
  ];
  for (const [go, at] of [
    ["reload", 2],
    ["goBack", 1],
    ["reload", 1],
    ["goBack", 0],
    ["reload", 0],
    ["goForward", 1],
    ["goForward", 2],
  ]) {
    await page[go]();
    await started(page);
    await checks[at]();
  }
  await pick(page, "#own", "Edit");
  assert.ok(await page.getByRole("radio", { name: "Presets" }).isChecked());
});

test("a link opens beside the user's work, and Back to it replaces nothing", async (t) => {
  const page = await editing(t);
  await load(page, INKALA);
  await pick(page, "#own", "Watch");
  await page.getByLabel("Strategy").selectOption("mrv");
  await page.locator("[part~=language]").selectOption("rust");
  const mine = await attributes(stepper(page, "#own-run"));

  await follow(page, own(SMALL, "&panels=tree+code&language=java&step=9"));
  await says(page, "#own-run [part~=counter]", /^9 \/ 46$/);
  await says(page, "[part~=code]", /boolean solve/);
  const restarted = await newTab(page, "#own-run");
  assert.deepEqual(await attributes(stepper(restarted, "#own-run")), mine);

  await view(page, "Your puzzle");
  await pick(page, "#own", "Edit");
  await load(page, SIX);
  await page.goBack();
  await eventually(() => position(page, "#own-run"), 9);
  assert.deepEqual(await shelved(page), ["Pasted 6×6", "From a link", "Pasted 9×9"]);
});

test("what one tab does is not undone by an older one", async (t) => {
  const older = await open(t);
  const newer = await newTab(older);
  await load(newer, SMALL);
  await cell(newer, 1).press("1");
  await older.bringToFront();
  await older.locator("#start [part~=language]").selectOption("cpp");
  await view(older, "Your puzzle");
  await cell(older, 8).press("4");
  await newer.reload();
  await eventually(() => board(newer), "2143341243...234");
});

test("paging through a file is one step to undo, and one puzzle on the shelf", async (t) => {
  const page = await editing(t);
  await load(page, SMALL);
  const lines = Array.from({ length: 130 }, (_, at) =>
    [...".".repeat(81)].with(at % 81, at < 81 ? "1" : "2").join(""),
  );
  const file = { name: "many.txt", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) };
  await page.locator("#file").setInputFiles(file);
  for (let turn = 0; turn < 25; turn++) await press(page, "#source", "Later");
  assert.equal(await board(page), lines[125]);
  await page.reload();
  assert.deepEqual(await shelved(page), ["many.txt", "Pasted 4×4"]);
  await press(page, "#editor", "Undo");
  assert.equal(await board(page), SMALL);
});

test("documents can be renamed and deleted, and both can be undone", async (t) => {
  const page = await editing(t);
  for (const puzzle of [CLASSIC, SMALL]) await load(page, puzzle);
  await page.getByLabel("Name").fill("<b>Homework</b>");
  await page.keyboard.press("Enter");
  assert.deepEqual(await shelved(page), ["<b>Homework</b>", "Pasted 9×9"]);
  await press(page, "#notice", "Undo");
  assert.deepEqual(await shelved(page), ["Pasted 4×4", "Pasted 9×9"]);
  await press(page, ".shelf", "Delete Pasted 4×4");
  assert.deepEqual([await shelved(page), await board(page)], [["Pasted 9×9"], CLASSIC]);
  await press(page, "#notice", "Undo");
  await page.locator(".shelf .open", { hasText: "Pasted 4×4" }).click();
  assert.equal(await board(page), SMALL);
});
