import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  SMALL,
  clipboard,
  eventually,
  load,
  open,
  own,
  pick,
  press,
  save,
  says,
  stepper,
} from "./page.js";

const CAPTION = 'A "dead" end & </script> <b>';

/** Opens the first of these files from a folder that holds nothing else. */
async function host(t, files, options) {
  const folder = await mkdtemp(join(tmpdir(), "sudoku-host-"));
  t.after(() => rm(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return open(t, pathToFileURL(join(folder, Object.keys(files)[0])).href, options);
}

async function setRange(page, from, to) {
  await page.locator("#outputs").getByLabel("From step").fill(from);
  await page.locator("#outputs").getByLabel("To step").fill(to);
}

/** Decodes in the browser. For each picture: a checksum of the board's, code's and caption's parts. */
function decode(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const data = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const pictures = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const [w, h] = [image.displayWidth, image.displayHeight];
        const pen = new OffscreenCanvas(w, h).getContext("2d", { willReadFrequently: true });
        pen.drawImage(image, 0, 0);
        image.close();
        const sum = (...box) =>
          pen.getImageData(...box).data.reduce((sum, byte) => (sum * 31 + byte) | 0);
        pictures.push([
          sum(0, 0, w * 0.4, h * 0.7),
          sum(w * 0.55, 0, w * 0.4, h * 0.7),
          sum(0, h * 0.8, w, h * 0.1),
        ]);
      }
      return pictures;
    },
    [bytes.toString("base64"), type],
  );
}

function assertAllPartsDiffer(one, other) {
  for (const [at, part] of ["board", "code", "caption"].entries())
    assert.notEqual(one[at], other[at], part);
}

test("a captioned figure works as a tag, as an iframe and as one offline file", async (t) => {
  const page = await open(t, own(SMALL));
  await press(page, "#own-run", "Embed or save");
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
  const script = await save(page, "Download the script");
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

test("pictures and animations show the board, the code and the caption", async (t) => {
  const page = await open(t);
  await press(page, "#start", "Embed or save");
  await pick(page, "#outputs", "Picture");
  const [start] = await decode(page, await save(page, "Save PNG"), "image/png");
  await press(page, "#preview", "Next");
  const [clash] = await decode(page, await save(page, "Save PNG"), "image/png");
  assertAllPartsDiffer(start, clash);

  await pick(page, "#outputs", "Animation");
  const frames = await decode(page, await save(page, "Save GIF"), "image/gif");
  assert.equal(frames.length, 7);
  assertAllPartsDiffer(frames[0], frames[6]);

  await page.getByLabel("Only the captioned steps").uncheck();
  await setRange(page, "15", "99");
  assert.equal((await decode(page, await save(page, "Save GIF"), "image/gif")).length, 3);
});

test("a range that can't be exported is refused with the limit, and a GIF can be cancelled", async (t) => {
  const page = await open(t);
  await pick(page, "#outputs", "Animation");
  const refusals = [
    ["", "", /limit of 200 pictures/],
    ["9", "3", /before it starts/],
    ["x", "", /"x" is not a step/],
    ["90000", "", /ends at 87,827/],
  ];
  for (const [from, to, message] of refusals) {
    await setRange(page, from, to);
    await press(page, "#outputs", "Save GIF");
    await says(page, "#outputs [role=alert]", message);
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
  await load(page, ".".repeat(81));
  await page.getByLabel("Find", { exact: true }).selectOption("all");
  await press(page, "#outputs", "Save JSON Lines");
  await says(page, "#outputs [role=alert]", /limit of 250,000 events/);
});
