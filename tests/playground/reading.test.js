import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, line } from "../support/engine.js";
import {
  CLASSIC,
  INKALA,
  SIX,
  SMALL,
  board,
  cell,
  clipboard,
  editing,
  eventually,
  load,
  paste,
  pick,
  press,
  says,
} from "./page.js";

const choose = (page, name, buffer) =>
  page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a paste loads at once, and bad text changes nothing", async (t) => {
  const page = await editing(t);
  await paste(page, page.getByLabel("Puzzle text"), INKALA.replace(/.{9}/g, "$&\n"));
  await says(page, ".reading", /9×9 with 21 givens, written in 1-9/);

  const stray = `${CLASSIC.slice(0, 40)}%${CLASSIC.slice(41)}`;
  for (const [text, message] of [
    [stray, /line 1, column 41.*%/i],
    [CLASSIC.slice(1), /\b80\b/],
  ]) {
    await load(page, text);
    await says(page, "#source [role=alert]", message);
    assert.equal(await page.getByLabel("Puzzle text").inputValue(), text);
    assert.equal(await board(page), INKALA);
  }

  await choose(page, "<b>huge.txt", Buffer.alloc(16 * 2 ** 20 + 1, "."));
  await says(page, "#source [role=alert]", /“<b>huge\.txt” could not be read.*16 MB/);
  assert.equal(await board(page), INKALA);
});

test("a file of 50,000 gives a chooser, and its bad line is reported", async (t) => {
  const page = await editing(t);
  const lines = Array(50_001).fill(CLASSIC).with(7, CLASSIC.slice(3)).with(50_000, INKALA);
  await choose(page, "many.txt", Buffer.from(lines.join("\n")));
  await says(page, ".reading", /holds 50,000 puzzles/);
  assert.match(await page.getByLabel("What could not be read").inputValue(), /line 8\b/i);
  await page.getByLabel("Go to puzzle").fill("50000");
  await page.keyboard.press("Enter");
  await eventually(() => board(page), INKALA);
  assert.equal(await page.locator(".chooser button").count(), 5);
  await says(page, ".chooser [aria-pressed=true]", /line 50,001/);
});

test("a dropped file loads, and its boxes can be turned without losing an edit", async (t) => {
  const page = await editing(t);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "six.txt"));
      return transfer;
    },
    `1${".".repeat(34)}2`,
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await says(page, ".reading", /“six\.txt” was read as 6×6/);
  await cell(page, 1).press("3");
  assert.equal(await page.locator(".reading").count(), 0, "the board is no longer what was read");
  await page.getByLabel("Boxes").selectOption("3x2");
  assert.equal(await board(page), `13${".".repeat(33)}2`);
  assert.equal(await page.locator("#editor .top").count(), 12);

  await choose(page, "mixed.txt", Buffer.from(`${SIX}\n${CLASSIC}`));
  await page.getByLabel("Boxes").selectOption("3x2");
  await page.locator(".chooser button").last().click();
  assert.equal(await board(page), CLASSIC);
});

test("the puzzle and its solution are copied out in five formats that read back", async (t) => {
  const page = await editing(t);
  await load(page, SIX);
  await press(page, "#editor", "Rotate");
  const turned = await board(page);
  await page.getByText("Copy it out as text").click();
  const texts = new Set();
  for (const format of ["line", "grid", "json", "python", "csv"]) {
    await page.getByLabel("As", { exact: true }).selectOption(format);
    await press(page, "#copy-out", "Copy text");
    const text = await clipboard(page);
    texts.add(text);
    await load(page, SMALL);
    await eventually(() => board(page), SMALL);
    await load(page, text);
    await eventually(() => board(page), turned);
    assert.equal(await page.getByLabel("Boxes").inputValue(), "3x2", format);
  }
  await press(page, "#own-run", "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await press(page, "#share", "Close");
  await load(page, SMALL);
  await load(page, link);
  await eventually(() => page.getByLabel("Boxes").inputValue(), "3x2");
  assert.equal(texts.size, 5);

  await pick(page, "#source", "Presets");
  await page.getByRole("button", { name: /^A first backtrack/ }).click();
  await page.getByLabel("As", { exact: true }).selectOption("line");
  await page.getByLabel("What", { exact: true }).selectOption("solution");
  assert.equal(await page.getByLabel("The text to copy").inputValue(), "2143341243211234");
});

test("a second paste takes the place of the first, and one on the board works while text is selected", async (t) => {
  const page = await editing(t);
  const box = page.getByLabel("Puzzle text");
  for (const puzzle of [INKALA, CLASSIC]) {
    await paste(page, box, puzzle);
    await eventually(() => board(page), puzzle);
    assert.equal(await box.inputValue(), puzzle);
  }
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector("h1")));
  await paste(page, cell(page, 0), SMALL);
  await eventually(() => board(page), SMALL);
});

test("R's matrix is read by column, and the other reading is offered", async (t) => {
  const page = await editing(t);
  await load(page, "m <- matrix(c(1,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,3), 4, 4)");
  await says(page, ".reading", /R fills this matrix by column, so/);
  assert.equal(await board(page), "1...2..........3");
  await page.getByLabel("Order", { exact: true }).selectOption("rows");
  await eventually(() => board(page), "12.............3");
  await says(page, ".reading", /The rows are as written/);
});

test("a second paste that can't be read replaces the first too, and the message is about it alone", async (t) => {
  const page = await editing(t);
  const box = page.getByLabel("Puzzle text");
  await paste(page, box, INKALA);
  for (const [text, target, message] of [
    [CLASSIC.slice(1), box, /\b80 cells/],
    ["1.3.5\n".repeat(5), cell(page, 0), /^The text could not be read/],
  ]) {
    await paste(page, target, text);
    await says(page, "#source [role=alert]", message);
    assert.deepEqual([await box.inputValue(), await board(page)], [text, INKALA]);
    assert.equal(await page.locator(".reading").count(), 0);
  }
  for (let times = 0; times < 2; times++)
    await page.locator("#notice button").first().press("Enter");
  assert.equal(await box.inputValue(), INKALA);
});

test("a file's list and counts outlast Load, and a text that can't be read", async (t) => {
  const page = await editing(t);
  await choose(page, "fifty.txt", Buffer.from(`${SMALL}\n${SIX}\n`.repeat(25)));
  await press(page, "#source", "Compare the strategies on all 50");
  await says(page, "#file-counts caption", /50 of 50/);
  await page.getByRole("button", { name: "Load" }).click({ force: true });
  await says(page, ".reading", /holds 50 puzzles/);
  await load(page, "nothing here");
  await says(page, "#source [role=alert]", /could not be read/);
  await says(page, "#file-counts caption", /50 of 50/);
});

test("a 6×6 with tall boxes is offered them, and typing after the Boxes menu goes on the board", async (t) => {
  const page = await editing(t);
  const tall = line(generate({ size: 6, box: "3x2", seed: 3, givens: 24 }).cells);
  await load(page, tall);
  await says(
    page,
    "#verdict",
    /givens clash.*With boxes of 3 rows by 2 columns, it has a solution/,
  );
  await press(page, "#verdict", "Use those boxes");
  await says(page, "#verdict", /^One solution/);

  const menu = page.getByLabel("Boxes");
  await cell(page, 0).press("Delete");
  await menu.focus();
  await page.keyboard.type("2");
  assert.deepEqual([await menu.inputValue(), await board(page)], ["3x2", `2${tall.slice(1)}`]);
});

test("Undo returns to a file's list and its counts, and Ctrl+Z in the box undoes a paste", async (t) => {
  const page = await editing(t);
  const box = page.getByLabel("Puzzle text");
  await choose(page, "three.txt", Buffer.from([SMALL, SIX, CLASSIC].join("\n")));
  await press(page, "#source", "Compare the strategies on all 3");
  await says(page, "#file-counts caption", /3 of 3/);
  await box.fill("half typed");
  for (const text of ["...4", INKALA]) {
    await paste(page, box, text);
    await eventually(() => box.inputValue(), text);
    await box.press("ControlOrMeta+z");
    await eventually(() => box.inputValue(), "half typed");
  }
  await says(page, "#file-counts caption", /3 of 3/);
});
