// Undo reverses one action and nothing else, and no tab writes from a stale copy.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../../tools/bundle.js";
import { fillStorage, freeStorage, site } from "../support/browser.js";
import {
  activity,
  CLASSIC,
  INKALA,
  SIX,
  SMALL,
  board,
  cell,
  editing,
  eventually,
  load,
  newTab,
  open,
  own,
  paste,
  pick,
  position,
  press,
  says,
  shelved,
  stepper,
} from "./page.js";

const HOME = await site(DIST);
const name = (page) => page.getByLabel("Name", { exact: true }).inputValue();
const editor = (page) => page.locator("#code .cm-content");
const programs = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .flatMap((json) => (json.startsWith("{") && JSON.parse(json).code) || [])
      .sort(),
  );

test("a double click on Delete removes one document, and each deletion can be undone in turn", async (t) => {
  const page = await editing(t);
  for (const puzzle of [INKALA, SIX, SMALL]) await load(page, puzzle);
  const all = await shelved(page);
  await page.getByRole("button", { name: "Delete Pasted 4×4" }).dblclick();
  assert.deepEqual(await shelved(page), all.slice(1));
  await press(page, ".shelf", "Delete Pasted 6×6");
  await page.locator("#notice").getByRole("button", { name: "Undo" }).dblclick();
  assert.deepEqual(await shelved(page), all.slice(1));
  await press(page, "#notice", "Undo");
  assert.deepEqual(await shelved(page), all);
});

test("undoing a paste brings back the old board under its own name", async (t) => {
  const page = await editing(t);
  await pick(page, "#source", "Presets");
  await page.getByRole("button", { name: /^Six by six/ }).click();
  await paste(page, cell(page, 0), SMALL);
  await eventually(() => name(page), "Pasted 4×4");
  await page.reload();
  for (const expected of [
    [SIX, "Six by six"],
    [CLASSIC, "The classic"],
  ]) {
    await press(page, "#editor", "Undo");
    assert.deepEqual([await board(page), await name(page)], expected);
  }
  for (let times = 0; times < 2; times++) await press(page, "#editor", "Redo");
  assert.deepEqual([await board(page), await shelved(page)], [SMALL, ["Pasted 4×4"]]);
});

test("two tabs each make their own of an untouched puzzle", async (t) => {
  const a = await open(t, `${HOME}#own`);
  const b = await newTab(a);
  for (const tab of [a, b]) {
    await pick(tab, "#source", "Blank");
    await press(tab, "#source", "4×4");
  }
  await cell(a, 0).press("1");
  await cell(b, 15).press("2");
  const typed = [`1${".".repeat(15)}`, `${".".repeat(15)}2`];
  await eventually(async () => (await shelved(a)).length, 2);
  assert.deepEqual([await board(a), await board(b)], typed);

  const generate = async (tab) => {
    const before = await board(tab);
    await pick(tab, "#source", "Generate");
    await press(tab, "#source", "Make a puzzle");
    await eventually(async () => (await board(tab)) === before, false);
    return board(tab);
  };
  const first = await generate(a);
  await eventually(async () => (await shelved(b))[0], "Generated 9×9");
  await b.locator(".shelf .open").first().click();
  await generate(b);
  await a.reload();
  await eventually(() => board(a), first);
});

test("moves by hand outlast Edit, another strategy, a reload, and Watch in another tab", async (t) => {
  const a = await open(t, HOME + own(SMALL, "&mode=hand"));
  await press(a, "#own-run", "1");
  await press(a, "#own-run", "4");
  const isKept = () => says(a, "#own-run .tally", /^2 tries$/);
  await pick(a, "#own", "Edit");
  await activity(a, "By hand");
  await isKept();
  await a.getByLabel("Strategy").selectOption("mrv");
  await isKept();
  const b = await newTab(a, "#own-run");
  await pick(b, "#own", "Watch");
  await eventually(() => a.evaluate(() => Object.values(localStorage).join()), /"mode":"step"/);
  await isKept();
  await a.reload();
  await isKept();
  assert.equal(await position(a, "#own-run"), 4);
});

test("Undo of a deletion in one tab keeps what was typed in the other", async (t) => {
  const a = await open(t, `${HOME}#code`);
  await editor(a).fill("first");
  const b = await newTab(a, "#code");
  await shelved(b);
  await press(b, ".shelf", "Delete My solver");
  await says(a, ".shelf > button", /\(0\)/);
  await editor(a).press("End");
  await a.keyboard.type(" and more");
  await eventually(() => programs(b), ["first and more"]);
  await press(b, "#notice", "Undo");
  await eventually(() => programs(a), ["first", "first and more"]);
  assert.equal(await stepper(a, "#code").evaluate((one) => one.code), "first and more");
});

test("with storage full, the page says so for each document, and stores them once another tab makes room", async (t) => {
  const a = await open(t, `${HOME}#code`);
  await editor(a).fill("one");
  const b = await newTab(a, "#code");
  await fillStorage(a);
  const isWarned = () => says(a, "#notice", /won’t store your latest work/);
  await editor(a).fill("one, longer");
  await isWarned();
  await press(a, "#notice", "Dismiss");
  await editor(a).fill("one, longer still");
  await says(a, "#notice", /^$/);
  await press(a, "#code", "New");
  await editor(a).fill("two");
  await isWarned();

  await freeStorage(b);
  await says(a, "#notice", /^$/);
  await says(b, "#code .cm-content", /longer still/);
  await editor(b).fill("one, from B");
  await editor(a).fill("two, again");
  await eventually(() => programs(b), ["one, from B", "two, again"]);
});

test("after a caption's step is changed, the next click or key reaches the caption that it was aimed at", async (t) => {
  const page = await open(t, own(SMALL));
  await press(page, "#own-run", "Embed or save");
  for (const [at, text] of ["A", "B", "C"].entries()) {
    if (at) await press(page, "#captions", "Find a step for another caption");
    if (at) await press(page, "#preview", "Next");
    await press(page, "#captions", `Pin a caption to step ${at}`);
    await page.keyboard.type(text);
  }
  const rows = () =>
    page.locator(".pinned input").evaluateAll((all) => all.map((one) => one.value).join(" "));
  await page.getByLabel("Step of caption 1").fill("9");
  await page.keyboard.press("Tab");
  await page.keyboard.type("A2");
  await eventually(rows, "1 B 2 C 9 A2");
  await page.getByLabel("Step of caption 1").fill("20");
  await page.getByLabel("Text of caption 2").click();
  await eventually(rows, "2 C 9 A2 20 B");
  await page.keyboard.type("2");
  await page.getByLabel("Step of caption 1").fill("30");
  await page.getByLabel("Remove caption 2").dblclick();
  await eventually(rows, "20 B 30 C2");
  await page.getByLabel("Text of caption 1").fill("B2");
  await press(page, "#notice", "Undo");
  await eventually(rows, "9 A2 20 B2 30 C2");
});
