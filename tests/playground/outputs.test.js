// Every output of seeded random figures, against the preview. FIGURES and FIGURE_SEED give more, or others.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SIX, SMALL, clipboard, host, open, pick, press, save, stepper } from "./page.js";
import { seeded } from "../support/random.js";

const below = seeded(Number(process.env.FIGURE_SEED ?? 11));
const oneOf = (list) => list[below(list.length)];

const TEXTS = [
  'A "plain" <b> & </script>',
  "これは非常に長い日本語の説明文です。".repeat(8),
  "هذه جملة عربية طويلة للاختبار.",
];

function randomFigure(index) {
  const first = below(12);
  const attributes = {
    puzzle: oneOf([SMALL, SIX]),
    strategy: oneOf(["backtracking", "candidates"]),
    range: `${first}-${first + (index % 2 ? 3 : 20)}`,
    panels: ["code", "stack", "stats", "heat", "timeline", "tree"].filter(() => below(2)).join(" "),
    theme: oneOf(["light", "dark"]),
    language: oneOf(["python", "java"]),
    ...(below(2) && { loop: "" }),
  };
  const ats = index % 2 ? [] : [String(first + below(3)), oneOf(["try", "lock"]), "end"];
  return { attributes, captions: ats.map((at) => ({ at, text: oneOf(TEXTS) })) };
}

const REPORTED = {
  attributes: { puzzle: SMALL, range: "10-22", panels: "code stack" },
  captions: [
    { at: "lock", text: TEXTS[1] },
    { at: "end", text: TEXTS[2] },
  ],
};
const FIGURES = [
  REPORTED,
  ...Array.from({ length: Number(process.env.FIGURES ?? 4) }, (_, at) => randomFigure(at)),
];

/** What a widget shows at each press of Next. */
const walk = (widget) =>
  widget.evaluate(async (element) => {
    const stops = [];
    element.reset();
    for (
      await element.settle();
      element.position !== stops.at(-1)?.position;
      await element.next()
    ) {
      await element.settle();
      const root = element.shadowRoot;
      const { position, event, loop } = element;
      const { theme } = root.querySelector("[data-theme]").dataset;
      stops.push({
        position,
        event,
        loop,
        theme,
        text: root.querySelector("[part~=widget]").textContent,
      });
    }
    return stops;
  });

/** For each picture of one file, the share of its pixels that differ from each of the others. */
function differences(page, file, type, others, height) {
  return page.evaluate(
    async ([file, type, others, height]) => {
      async function decode(base64, type) {
        const decoder = new ImageDecoder({
          data: Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)),
          type,
        });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const pictures = [];
        for (
          let frameIndex = 0;
          frameIndex < decoder.tracks.selectedTrack.frameCount;
          frameIndex++
        ) {
          const { image } = await decoder.decode({ frameIndex });
          const size = [image.displayWidth, height ?? image.displayHeight];
          const pen = new OffscreenCanvas(...size).getContext("2d", { willReadFrequently: true });
          pen.drawImage(image, 0, 0);
          image.close();
          pictures.push(pen.getImageData(0, 0, ...size).data);
        }
        return pictures;
      }
      const rest = (await Promise.all(others.map((one) => decode(one, "image/png")))).flat();
      const apart = (one, other) =>
        one.reduce((count, byte, at) => count + !(Math.abs(byte - other[at]) < 48), 0) / one.length;
      return (await decode(file, type)).map((picture) =>
        rest.map((other) => apart(picture, other)),
      );
    },
    [file.toString("base64"), type, others.map((one) => one.toString("base64")), height],
  );
}

/** The right picture is all but the same, and every other one is clearly further off. */
function assertMatches(row, at, most) {
  assert.ok(row[at] < most, `${row} at ${at}`);
  assert.ok(
    row.every((share, other) => other === at || share > 2 * row[at]),
    `${row} at ${at}`,
  );
}

for (const figure of FIGURES) {
  test(`each output is the preview: ${Object.values(figure.attributes).join(" ")}`, async (t) => {
    const page = await open(t, "#embed", { viewport: { width: 1200, height: 1400 } });
    const stored = JSON.stringify({ version: 2, kind: "figure", name: "", updated: 1, ...figure });
    await page.evaluate((json) => localStorage.setItem("sudoku-stepper.document.f", json), stored);
    await page.reload();
    await page.locator(".shelf > button").click();
    await page.locator(".shelf .open").click();
    await page.getByLabel("Name").fill("Saved again");
    const preview = stepper(page, "#preview");
    const stops = await walk(preview);
    if (figure === REPORTED)
      assert.deepEqual(
        stops.map(({ position }) => position),
        [11, 22],
      );

    await press(page, "#outputs", "Copy tag");
    const tag = {
      "page.html": await clipboard(page),
      "sudoku-stepper.js": await save(page, "Download the script"),
    };
    await pick(page, "#outputs", "Iframe");
    await press(page, "#outputs", "Copy iframe");
    const framing = await host(t, { "page.html": await clipboard(page) });
    await pick(page, "#outputs", "One file");
    const offline = await host(
      t,
      { "page.html": await save(page, "Download HTML") },
      { offline: true },
    );
    await page.reload();
    for (const guest of [await host(t, tag), framing.frameLocator("iframe"), offline, page])
      assert.deepEqual(await walk(guest.locator("sudoku-stepper")), stops);

    await pick(page, "#outputs", "Events");
    const [header, ...events] = String(await save(page, "Save JSON Lines"))
      .trimEnd()
      .split("\n")
      .map(JSON.parse);
    const [first, last] = figure.attributes.range.split("-").map(Number);
    assert.deepEqual(
      [header.from, header.to, events.length],
      [first || 1, last, last - (first || 1) + 1],
    );
    for (const { position, event } of stops.filter(({ event }) => event))
      assert.deepEqual(events[position - header.from], { step: position, ...event });

    await pick(page, "#outputs", "Picture");
    // Text is rounded to whole pixels, so the preview must start on one, as a picture does.
    await page.locator("#preview").evaluate((figure) => {
      const top = figure.firstElementChild.getBoundingClientRect().top + scrollY;
      figure.style.paddingTop = `${Math.ceil(top) - top}px`;
    });
    const [pictures, screens] = [[], []];
    for (const { position } of stops) {
      await preview.evaluate((element, position) => element.seek(position), position);
      pictures.push(await save(page, "Save PNG"));
      screens.push(await preview.screenshot());
    }
    // Below the caption a picture is shorter, since it has no buttons.
    const top =
      (await page.locator("[part~=controls]").boundingBox()).y - (await preview.boundingBox()).y;
    for (const [at, picture] of pictures.entries())
      assertMatches(
        (await differences(page, picture, "image/png", screens, Math.floor(top)))[0],
        at,
        0.004,
      );

    await pick(page, "#outputs", "Animation");
    const film = await differences(page, await save(page, "Save GIF"), "image/gif", pictures);
    assert.equal(film.length, stops.length);
    film.forEach((row, at) => assertMatches(row, at, 0.002));
  });
}
