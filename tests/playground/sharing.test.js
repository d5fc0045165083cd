// What is shared or exported is what was on show, or is refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DIST } from "../../tools/bundle.js";
import { site } from "../support/browser.js";
import { PROGRAMS } from "../support/programs.js";
import {
  SMALL,
  attributes,
  eventually,
  follow,
  open,
  openOptions,
  own,
  paste,
  pick,
  press,
  save,
  says,
  stepper,
} from "./page.js";

const HOME = await site(DIST);
const FRONT_TAB = "[part~=tabs] [aria-pressed=true]";

async function sharedLink(page, scope) {
  await press(page, scope, "Share");
  const { hash } = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
  await press(page, "#share", "Close");
  return hash;
}

/** From now on, `window.pictured` gets what `read` finds in each copy of a widget that is photographed. */
const watchPictures = (page, read) =>
  page.evaluate((source) => {
    const { remove } = Element.prototype;
    const read = new Function(`return ${source}`)();
    window.pictured = [];
    Element.prototype.remove = function () {
      if (this.matches("div.film-set")) window.pictured.push(read(this.shadowRoot));
      remove.call(this);
    };
  }, String(read));

test("links, tags and a reload keep Every line, the open panel and the flame chart", async (t) => {
  const page = await open(t, own(SMALL, "&panels=code+stack+stats+heat&language=rust&step=9"));
  await page.getByLabel("Every line").check();
  await page.locator("[part~=tabs] button").last().click();
  await press(page, "#own-run", "Open the flame chart");
  await page.reload();
  for (const one of [page, await open(t, await sharedLink(page, "#own-run"))]) {
    await says(one, FRONT_TAB, /^Writes|^Heat/);
    assert.ok(await one.getByLabel("Every line").isChecked());
    await one.locator("[part~=flame]").waitFor();
  }
  await press(page, "#own-run", "Embed or save");
  await page.locator("[part~=tabs] button").nth(1).click();
  await eventually(
    () => page.getByLabel("The tag").inputValue(),
    /detail="lines" tab="stats" flame="open" language="rust"/,
  );
});

test("a program's link and tag keep its panels and Every line", async (t) => {
  const page = await open(t, "#code");
  await paste(page, page.locator(".cm-content"), PROGRAMS["textbook.js"]);
  await press(page, "#code", "Run");
  await page.getByLabel("Every line").check();
  await page.getByText("More panels").click();
  await page.getByLabel("Call stack").check();
  const reader = await open(t, await sharedLink(page, "#code"));
  await press(reader, "#code", "Run");
  await reader.locator("[part~=stack]").waitFor();
  assert.equal((await attributes(stepper(reader, "#code"))).detail, "lines");
  await press(page, "#code", "Embed as an exercise");
  assert.match(await page.getByLabel("Tag").inputValue(), /detail="lines" panels="stack"/);
});

test("an iframe with a long listing opens from a server, and a cut one is refused", async (t) => {
  const page = await open(t, HOME + own(SMALL));
  await press(page, "#own-run", "Embed or save");
  await page.getByText("Use your own listing").click();
  const lines = Array.from(
    { length: 361 },
    (_, at) => `    total[${at}] = (a + ${at}) * b;  // <&>`,
  );
  await page.getByLabel("Your listing", { exact: true }).fill(lines.join("\n"));
  await pick(page, "#outputs", "Iframe");
  const [, src] = /src="(.*?)"/.exec(await page.getByLabel("The iframe").inputValue());
  await page.goto(src.replaceAll("&amp;", "&"));
  await eventually(() => page.locator("[part~=line]").count(), 361);
  await follow(page, new URL(page.url()).hash.slice(0, -40));
  await says(page, "main > [role=alert]", /changed or cut/);
});

test("Share refuses a log that no link can hold", async (t) => {
  const page = await open(t, "#code");
  await pick(page, "#code", "Replay a log");
  const buffer = Buffer.from("0 1 1\n".repeat(700_000));
  await page
    .locator("#program-file")
    .setInputFiles({ name: "log.txt", mimeType: "text/plain", buffer });
  await says(page, ".shelf > button", /\(1\)/);
  await press(page, "#code", "Share");
  await says(page, "#share", /no link for this. It is over the limit of 4 MB.* Close$/);
});

test("nothing is handed out while the preview is without its captions", async (t) => {
  const page = await open(t, own(SMALL));
  await press(page, "#own-run", "Embed or save");
  await press(page, "#captions", "Pin a caption to step 0");
  await page.getByLabel("Step of caption 1").fill("999");
  await press(page, "#captions", "Find a step for another caption");
  await says(page, "#outputs [role=alert]", /without its captions/);
  for (const name of ["Copy tag", "Share a link"])
    assert.ok(await page.getByRole("button", { name }).isDisabled());
});

test("a PNG and a GIF show the open panel, the tree's current node, and the ends of long lines", async (t) => {
  const fields = "&panels=code+stack+stats+tree&language=java";
  const page = await open(t, own("1.....2..3.....4", fields));
  await press(page, "#own-run", "Embed or save");
  await page.getByText("Use your own listing").click();
  await page.getByLabel("Your listing", { exact: true }).fill(`solve(${"board, ".repeat(30)}end);`);
  const length = await stepper(page, "#preview").evaluate((one) => one.length);
  await openOptions(page);
  await page.getByLabel("First step shown").fill(String(length - 1));
  await press(page, "#preview", "Next");
  await press(page, "#preview", "Search tree");
  await watchPictures(page, (root) => {
    const lane = root.querySelector(".lane").getBoundingClientRect();
    const node = [...root.querySelectorAll(".node")].at(-1).getBoundingClientRect();
    const code = root.querySelector("[part~=code]");
    return {
      showsNode:
        lane.height > 0 &&
        node.top >= lane.top &&
        node.bottom <= lane.bottom &&
        node.right <= lane.right,
      isCodeWhole: code.scrollWidth <= code.clientWidth,
    };
  });
  await pick(page, "#outputs", "Picture");
  await save(page, "Save PNG");
  await pick(page, "#outputs", "Animation");
  await save(page, "Save GIF");
  assert.deepEqual(
    await page.evaluate(() => window.pictured),
    Array(3).fill({ showsNode: true, isCodeWhole: true }),
  );
});

test("with Every line on, a GIF has a picture for each line", async (t) => {
  const page = await open(t, "#recursion");
  await press(page, "#recursion", "Embed or save");
  await openOptions(page);
  await page.getByLabel("First step shown").fill("20");
  await page.getByLabel("Last step shown").fill("22");
  await watchPictures(
    page,
    (root) => root.querySelector("[part~=caption]").textContent.split(/[ :]/)[0],
  );
  await pick(page, "#outputs", "Animation");
  await save(page, "Save GIF");
  assert.deepEqual(await page.evaluate(() => window.pictured), [
    "4",
    "The",
    "Dead",
    "False",
    "Backtrack",
  ]);
});

test("a race's SVG names its strategies", async (t) => {
  const page = await open(t, "#pruning");
  const svg = String(await save(page, "Save SVG", "#figure-race"));
  assert.match(svg, />Backtracking<\/text>.*>Fewest first<\/text>/s);
});

test("with Every line on, a link opens at the very line that was on show", async (t) => {
  const page = await open(t, "#recursion");
  await stepper(page, "#recursion").evaluate((one) => one.seek(21).then(() => one.previous()));
  await says(page, "#recursion [part~=caption]", /^The loop has no digit left/);
  // Where there is room, the figure follows the scroll, and that must not take it from the link's step.
  const viewport = { width: 1366, height: 768 };
  const reader = await open(t, await sharedLink(page, "#recursion"), { viewport });
  for (let frames = 0; frames < 20; frames++)
    await reader.evaluate(() => new Promise(requestAnimationFrame));
  await says(reader, "#recursion [part~=caption]", /^The loop has no digit left/);
});
