// An author's listing in the studio: mapped, checked, and carried by every output.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PROGRAMS, resized } from "../support/programs.js";
import {
  SMALL,
  attributes,
  eventually,
  follow,
  host,
  open,
  openOptions,
  own,
  pick,
  press,
  save,
  says,
  stepper,
} from "./page.js";
import { audit } from "../support/audit.js";

const WHOLE = resized(PROGRAMS["textbook.js"], 4).replaceAll("digit", "n");
const at = WHOLE.indexOf("function solve");
const [HELPERS, CODE] = [WHOLE.slice(0, at), `// 1 < 2 & "so"\n\n${WHOLE.slice(at)}`];
const attribute = async (page, name) => (await attributes(stepper(page, "#preview")))[name];

async function pasted(t) {
  const page = await open(t, own(SMALL));
  await press(page, "#own", "Embed or save");
  await page.getByText("Use your own listing").click();
  await page.getByLabel("Your listing", { exact: true }).fill(CODE);
  return page;
}

test("a pasted listing is mapped by a guess, mended by pressing lines, and kept", async (t) => {
  const page = await pasted(t);
  const guessed =
    "call:3 select:4 solved:5 try:7 clash:8 lock:9 recurse:10 backtrack:11 deadend:14 exhausted:14";
  await eventually(() => attribute(page, "lines"), guessed);
  assert.deepEqual(
    [await attribute(page, "names"), await attribute(page, "language")],
    ["digit:n", "javascript"],
  );

  await pick(page, "#listing", "Pick a cell");
  const lines = page.locator(".mapper button");
  await lines.nth(5).click({ modifiers: ["Shift"] });
  await pick(page, "#listing", "Recurse");
  await lines.nth(9).press("Enter");
  await page.getByLabel("Your listing", { exact: true }).fill(`// One more.\n${CODE}`);
  await page.reload();
  await eventually(
    () => attribute(page, "lines"),
    /^call:4 select:5-7 solved:6 try:8 clash:9 lock:10 backtrack:12/,
  );
  await audit(page, "#listing", { preload: false });

  await press(page, "#listing", "Remove the listing");
  await says(page, "#preview [part=code]", /first_?empty/i);
  await press(page, "#notice", "Undo");
  await says(page, "#preview [part=code]", /One more/);
});

test("one press says whether the figure is true of the code", async (t) => {
  const page = await pasted(t);
  const check = async (pattern) => {
    await press(page, "#listing", "Is the figure true of it?");
    await says(page, "#listing [role=status]", pattern);
  };
  await check(/can’t be compared\. Line 4: .*findEmpty is not defined/);
  await page.getByLabel("Helpers").fill(HELPERS);
  await check(/^True of it: your code writes the same 7 digits, in the same order\.$/);
  await page.locator(".mapper button").nth(7).click();
  await check(/But it writes in line 9, and the figure highlights line 8/);
  await page
    .getByLabel("Your listing", { exact: true })
    .fill(CODE.replace("n = 1; n <= 4; n++", "n = 4; n > 0; n--"));
  await check(
    /Not true of it: at step 6 the figure writes 1 at \(2,0\), and your code writes 4 at \(2,0\), in line 9/,
  );
});

test("the tag, the iframe, the file, a link and a picture all carry the listing", async (t) => {
  const page = await pasted(t);
  const shown = (scope) =>
    eventually(
      () =>
        scope
          .locator("sudoku-stepper")
          .first()
          .evaluate((one) => one.ready.then(() => [one.code.trim(), one.line, one.error])),
      [CODE.trim(), 3, null],
    );
  const script = await save(page, "Download the script");
  const tag = await page.getByLabel("The tag").inputValue();
  assert.doesNotMatch(tag, /\n\s*\n/);
  await shown(await host(t, { "page.html": tag, "sudoku-stepper.js": script }));
  await press(page, "#outputs", "Share a link");
  const { hash } = new URL(await page.getByRole("dialog").getByRole("textbox").inputValue());
  await page.keyboard.press("Escape");
  const reader = await open(t, "#own");
  await follow(reader, hash);
  await shown(reader.locator("#preview"));

  await pick(page, "#outputs", "Iframe");
  await shown(
    (await host(t, { "page.html": await page.getByLabel("The iframe").inputValue() })).frameLocator(
      "iframe",
    ),
  );
  await pick(page, "#outputs", "One file");
  await shown(await host(t, { "page.html": await save(page, "Download HTML") }));

  await page.evaluate(() => {
    const { decode } = Image.prototype;
    window.drawn = [];
    Image.prototype.decode = function () {
      window.drawn.push(decodeURIComponent(this.src).includes('1 &lt; 2 &amp; "so"'));
      return decode.call(this);
    };
  });
  await openOptions(page);
  await page.getByLabel("Last step shown").fill("1");
  await pick(page, "#outputs", "Picture");
  await save(page, "Save PNG");
  await pick(page, "#outputs", "Animation");
  await save(page, "Save GIF");
  assert.deepEqual(await page.evaluate(() => window.drawn), [true, true, true]);
});

test("a revised listing keeps each mark on its line, and blank lines above it change nothing", async (t) => {
  const page = await pasted(t);
  const revised = CODE.replace("function solve(board) {", "$&\n  // Pick a cell.")
    .replace("board[row][col] = 0;", "// Undo.\n      board[row][col] = 0; // Erased.")
    .concat("\n// The end.\n");
  await page.getByLabel("Your listing", { exact: true }).fill(`\n\n${revised}`);
  await eventually(
    () => attribute(page, "lines"),
    "call:3 select:5 solved:6 try:8 clash:9 lock:10 recurse:11 backtrack:13 deadend:16 exhausted:16",
  );
  await page.getByLabel("Helpers").fill(HELPERS);
  await press(page, "#listing", "Is the figure true of it?");
  await says(page, "#listing [role=status]", /^True of it: .* in the same order\.$/);
});

test("Undo of removing the listing keeps what was done since", async (t) => {
  const page = await pasted(t);
  await press(page, "#captions", "Pin a caption to step 0");
  await press(page, "#listing", "Remove the listing");
  await page.getByLabel("Text of caption 1").fill("Written later");
  await press(page, "#notice", "Undo");
  await says(page, "#preview [part~=active-line]", /function solve/);
  await says(page, "#preview [part~=caption]", /^Written later$/);
});

test("the author's own marks outlast a much longer listing, and emptying the box by mistake", async (t) => {
  const page = await pasted(t);
  const box = page.getByLabel("Your listing", { exact: true });
  await page.locator(".mapper button").nth(4).click();
  const marks = await attribute(page, "lines");
  assert.match(marks, /lock:5 /);
  for (const text of [CODE + HELPERS + HELPERS, "", CODE]) await box.fill(text);
  assert.equal(await attribute(page, "lines"), marks);
});
