import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PUZZLES } from "../../www/lessons/puzzles.js";
import {
  SMALL,
  clipboard,
  eventually,
  follow,
  host,
  open,
  openOptions,
  own,
  pick,
  position,
  press,
  save,
  says,
  shelved,
  stepper,
  unfolded,
  view,
} from "./page.js";

const CAPTION = 'A "dead" end & </script> <b>';

async function setRange(page, from, to) {
  await openOptions(page);
  await page.getByLabel("First step shown").fill(from);
  await page.getByLabel("Last step shown").fill(to);
}

test("a captioned figure works as a tag, as an iframe and as one offline file", async (t) => {
  const page = await open(t, own(SMALL));
  await press(page, "#own-run", "Embed or save");
  await openOptions(page);
  await page.locator("#studio-options").getByLabel("Call stack").check();
  await press(page, "#captions", "Pin a caption to step 0");
  await page.keyboard.type("Look");
  await says(page, "#preview [part~=caption]", /^Look$/);
  await press(page, "#captions", "Find a step for another caption");
  await press(page, "#preview", "Next");
  await press(page, "#captions", "Pin a caption to step 1");
  await page.keyboard.insertText(CAPTION);
  await page.getByLabel("Step of caption 2").fill("999");
  await says(page, "#outputs [role=alert]", /999/);
  assert.ok(await page.getByRole("button", { name: "Copy tag" }).isDisabled());
  const script = await save(page, "Download the script");
  await page.getByLabel("Step of caption 2").fill("deadend");
  await says(page, "#outputs [role=alert]", /^$/);

  await press(page, "#outputs", "Copy tag");
  const tag = await clipboard(page);
  assert.equal(
    tag,
    `<script src="sudoku-stepper.js"></script>
<sudoku-stepper puzzle="${SMALL}" panels="code stack" version="1">
  <sudoku-frame at="0">Look</sudoku-frame>
  <sudoku-frame at="deadend">A &quot;dead&quot; end &amp; &lt;/script&gt; &lt;b&gt;</sudoku-frame>
</sudoku-stepper>`,
  );
  await pick(page, "#outputs", "Iframe");
  await press(page, "#outputs", "Copy iframe");
  const iframe = await clipboard(page);
  await pick(page, "#outputs", "One file");
  const file = await save(page, "Download HTML");

  // Narrower than the preview, so that the height in the snippet is wrong until the page tells it.
  const framing = await host(t, { "page.html": iframe }, { viewport: { width: 400, height: 900 } });
  const [, framed] = framing.frames();
  const guests = [
    await host(t, { "page.html": tag, "sudoku-stepper.js": script }),
    await host(t, { "page.html": file }, { offline: true }),
    framed,
  ];
  for (const guest of guests) {
    await says(guest, "[part~=caption]", /^Look$/);
    await press(guest, "sudoku-stepper", "Next");
    await eventually(() => guest.locator("[part~=caption]").innerText(), CAPTION);
  }
  const height = Math.ceil((await stepper(framed, "main").boundingBox()).height);
  assert.doesNotMatch(iframe, new RegExp(`height="${height}"`));
  await eventually(() => framing.locator("iframe").getAttribute("height"), String(height));
});

test("captions belong to their run, play in order, and can be cleared together", async (t) => {
  const page = await open(t, own(SMALL, "&step=30"));
  await press(page, "#own-run", "Embed or save");
  await press(page, "#captions", "Pin a caption to step 30");
  await page.getByLabel("Step of caption 1").fill("end");
  await press(page, "#captions", "Find a step for another caption");
  await stepper(page, "#preview").evaluate((element) => element.seek(9));
  await press(page, "#captions", "Pin a caption to step 9");
  const ats = () =>
    page.locator(".pinned .number").evaluateAll((all) => all.map((one) => one.value));
  await eventually(ats, ["9", "end"]);
  await page.getByLabel("Step of caption 2").fill("4");
  await page.keyboard.press("Enter");
  await eventually(ats, ["4", "9"]);
  await press(page, "#captions", "Remove all");
  await eventually(ats, []);
  await press(page, "#notice", "Undo");
  await eventually(ats, ["4", "9"]);

  for (const [strategy, expected] of [
    ["mrv", []],
    ["backtracking", ["4", "9"]],
  ]) {
    await view(page, "Your puzzle");
    await page.getByLabel("Strategy").selectOption(strategy);
    await press(page, "#own-run", "Embed or save");
    await page.locator("#pin").waitFor();
    assert.deepEqual(await ats(), expected);
  }
  assert.equal((await shelved(page)).length, 1);
});

test("Save PNG waits for a long seek, and a double click saves once", async (t) => {
  const page = await open(t, own(PUZZLES.billion));
  await view(page, "Embed");
  await pick(page, "#outputs", "Picture");
  await (await unfolded(page.getByLabel("Go to step"))).fill("1400000000");
  await page.keyboard.press("Enter");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save PNG" }).dblclick();
  const early = await readFile(await (await download).path());
  assert.equal(await position(page, "#preview"), 1.4e9);
  assert.deepEqual(early, await save(page, "Save PNG"));
});

test("a range that can't be exported is refused with the limit, and a GIF can be cancelled", async (t) => {
  const page = await open(t, "#embed");
  await pick(page, "#outputs", "Animation");
  await press(page, "#outputs", "Save GIF");
  await says(page, "#outputs [role=alert]", /limit of 200 pictures/);
  for (const [from, to] of [
    ["9", "3"],
    ["x", ""],
  ]) {
    await setRange(page, from, to);
    await says(page, "#outputs [role=alert]", new RegExp(`range must be.*"${from}-${to}"`));
    assert.ok(await page.getByRole("button", { name: "Save GIF" }).isDisabled());
  }

  await setRange(page, "1", "200");
  await press(page, "#outputs", "Save GIF");
  await page.locator("progress[max='200']").waitFor();
  await press(page, "#outputs", "Cancel");
  await says(page, "#outputs > [role=status]", /Cancelled/);
  await eventually(() => page.locator(".film-set").count(), 0);

  await pick(page, "#outputs", "Events");
  await setRange(page, "", "");
  const lines = String(await save(page, "Save JSON Lines"))
    .trimEnd()
    .split("\n");
  assert.equal(lines.length, 1 + 87_827);
  assert.deepEqual(JSON.parse(lines.at(-1)), { step: 87_827, kind: "solved", depth: 51 });
  await follow(page, own(".".repeat(81), "&find=all"));
  await press(page, "#own-run", "Embed or save");
  await press(page, "#outputs", "Save JSON Lines");
  await says(page, "#outputs [role=alert]", /limit of 250,000 events/);
});

test("a GIF of every step plays at the figure's speed", async (t) => {
  const page = await open(t, "#embed");
  await setRange(page, "1", "3");
  await page.getByText("Where it starts").click();
  await page.getByLabel("Steps a second").fill("10");
  await pick(page, "#outputs", "Animation");
  const gif = await save(page, "Save GIF");
  // Each picture follows a block that holds its delay, in hundredths of a second.
  const delays = [];
  for (let at = -1; (at = gif.indexOf("21f904", at + 1, "hex")) >= 0;)
    delays.push(gif.readUInt16LE(at + 4));
  assert.deepEqual(delays, [10, 10, 300]);
});
