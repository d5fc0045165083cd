import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CLASSIC,
  INKALA,
  SIX,
  SMALL,
  board,
  clipboard,
  eventually,
  load,
  open,
  pick,
  press,
  says,
  stepper,
} from "./page.js";

const choose = (page, name, buffer) =>
  page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer });

test("a paste loads at once, and bad text changes nothing", async (t) => {
  const page = await open(t);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    INKALA.replace(/.{9}/g, "$&\n"),
  );
  await page.getByLabel("Puzzle text").press("ControlOrMeta+V");
  await says(
    page,
    ".reading",
    /9×9 with 21 givens, written in 1-9, with boxes of 3 rows by 3 columns/,
  );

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
  assert.equal(await stepper(page, "#own-run").getAttribute("puzzle"), INKALA);
});

test("a file of 50,000 gives a chooser, and its bad line is reported", async (t) => {
  const page = await open(t);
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

test("a dropped file loads, and an ambiguous reading can be changed", async (t) => {
  const page = await open(t);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "six.txt"));
      return transfer;
    },
    `1${".".repeat(34)}2`,
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await says(page, ".reading", /“six\.txt” was read as 6×6.*2 rows by 3 columns/);
  await page.getByLabel("Boxes").selectOption("3x2");
  await says(page, ".reading", /3 rows by 2 columns/);
  assert.equal(await stepper(page, "#own-run").getAttribute("box"), "3x2");
  await page.getByLabel("Boxes").selectOption("2x3");
  await eventually(() => stepper(page, "#own-run").getAttribute("box"), null);
});

test("the puzzle and its solution are copied out in five formats that read back", async (t) => {
  const page = await open(t);
  await load(page, SIX);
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
    await eventually(() => board(page), SIX);
  }
  assert.equal(texts.size, 5);

  await pick(page, "#source", "Presets");
  await page.getByRole("button", { name: "A first backtrack" }).click();
  await page.getByLabel("As", { exact: true }).selectOption("line");
  await page.getByLabel("What", { exact: true }).selectOption("solution");
  assert.equal(await page.getByLabel("The text to copy").inputValue(), "2143341243211234");
});
