// What host pages and browsers do to a widget.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../support/browser.js";
import { PUZZLES } from "../support/engine.js";
import {
  allReady,
  open,
  part,
  press,
  shows,
  styleOf,
  text,
  tonesIn,
  widget,
} from "../support/page.js";

const SMALL = `puzzle="${PUZZLES.backtrack}"`;
const FAR_BELOW = '<div style="height: 4000px"></div>';
const pixels = (page) => part(page, "board").evaluate((canvas) => canvas.toDataURL());

/** Canvas pixels for each of the screen's, once it has ink. */
const sharpness = (board) =>
  board.evaluate((canvas) => {
    const { data } = canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width || 1, canvas.height || 1);
    const ratio = canvas.width / canvas.getBoundingClientRect().width / devicePixelRatio;
    return data.some(Boolean) && ratio.toFixed(2);
  });

test("moved into another document and back, it keeps its styles and its place, and plays", async (t) => {
  const page = await open(
    t,
    `${widget(`${SMALL} step="9" speed="60"`)}<iframe width="800" height="700"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await page.evaluate(() => frames[0].document.body.append((window.kept = window.el)));
  await eventually(() => styleOf(part(frame, "widget"), "borderTopStyle"), "solid");
  await shows(frame, "counter", "9 / 46");
  await press(frame, "Play");
  await shows(frame, "counter", "46 / 46");
  await eventually(() => sharpness(part(frame, "board")), "1.00");

  await page.evaluate(async () => {
    new DOMParser().parseFromString("", "text/html").body.append(window.kept);
    await new Promise(requestAnimationFrame);
    document.querySelector("iframe").replaceWith(window.kept);
  });
  await shows(page, "counter", "46 / 46");
  assert.equal(await styleOf(part(page, "widget"), "borderTopStyle"), "solid");
  assert.deepEqual(await tonesIn(page, 0, 0), ["ink"]);
});

test("it is sharp after an ancestor's transform, however that was animated", async (t) => {
  const head = `<style>@keyframes in { from { transform: scale(0) } } main { animation: in 0.6s }</style>`;
  const page = await open(t, widget(), { head });
  const settles = async () => {
    await page.evaluate(() => Promise.all(document.getAnimations().map((one) => one.finished)));
    await eventually(() => sharpness(part(page, "board")), "1.00");
  };
  await settles();
  for (const scale of [0.7, 1.6]) {
    await page.evaluate(
      (scale) => void document.body.animate({ scale }, { duration: 100, fill: "forwards" }),
      scale,
    );
    await settles();
  }
});

test("a new pixel ratio or font repaints the board", async (t) => {
  const page = await open(t, widget());
  const before = await pixels(page);
  await page.evaluate(() => window.el.style.setProperty("--sudoku-font", "monospace"));
  await eventually(async () => (await pixels(page)) !== before, true);

  const devtools = await page.context().newCDPSession(page);
  const screen = { width: 900, height: 900, mobile: false, deviceScaleFactor: 2 };
  await devtools.send("Emulation.setDeviceMetricsOverride", screen);
  await page.waitForFunction(() => devicePixelRatio === 2);
  await eventually(() => sharpness(part(page, "board")), "1.00");
});

test("it needs no Trusted Types policy", async (t) => {
  const headers = {
    "content-security-policy": "require-trusted-types-for 'script'; trusted-types 'none'",
  };
  const frame = '<sudoku-frame at="9">A <em>clash</em></sudoku-frame>';
  const page = await open(t, widget(`${SMALL} panels="code tree stats"`, frame), { headers });
  assert.equal(await text(page, "caption"), "A clash");
  assert.deepEqual(await tonesIn(page, 2, 2), ["clash"]);
});

test("under a page translator every text stays current, and code and digits are left alone", async (t) => {
  const figures = [
    `${SMALL} panels="code stack tree stats heat debug why" strategy="candidates"`,
    'mode="race" speed="8"',
    'mode="predict"',
    'bug="no-undo"',
  ];
  const page = await open(t, figures.map((more) => widget(more).repeat(2)).join(""));
  await allReady(page);
  const { differences, translated } = await page.evaluate(async () => {
    const [differences, translated] = [[], new Set()];
    const translate = (root) => {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter(
        ({ data, parentElement }) => data.trim() && parentElement.translate,
      )) {
        translated.add(node.data);
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      }
    };
    const all = [...document.querySelectorAll("sudoku-stepper")];
    for (let at = 0; at < all.length; at += 2) {
      const pair = all.slice(at, at + 2);
      for (let step = 0; step < 30; step++) {
        translate(pair[0].shadowRoot);
        await Promise.all(pair.map((one) => one.next()));
        const [one, other] = pair.map(
          ({ shadowRoot }) => shadowRoot.querySelector(".stage").textContent,
        );
        const panels = pair.map(
          ({ shadowRoot }) => shadowRoot.querySelector(".panels:not(:has(.bug))")?.textContent,
        );
        if (one !== other || panels[0] !== panels[1]) differences.push([one, other, ...panels]);
      }
    }
    return { differences, translated: [...translated] };
  });
  assert.deepEqual(differences, []);
  assert.ok(translated.includes("Next") && translated.some((one) => one.includes("strikes out")));
  assert.deepEqual(
    translated.filter((one) => /^(return|board|row =|Python|\d+( \/ \d+)?)$/.test(one)),
    [],
  );
});

test("printing shows the step that was asked for, in the light theme, or says that it can't", async (t) => {
  const long = `puzzle="${PUZZLES.billion}"`;
  const tags = [
    widget('theme="dark"'),
    widget(`${long} step="100000000"`),
    widget(`${long} range="0-90000000"`, '<sudoku-frame at="end">The end</sudoku-frame>'),
    widget(`puzzle="${".".repeat(81)}" find="all" strategy="mrv" step="9000000000000"`),
  ];
  const page = await open(t, widget() + FAR_BELOW + tags.join(""));
  // Added last, so that it hears of the printing after every widget has.
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.printed = [...document.querySelectorAll("sudoku-stepper")].slice(1).map((one) => {
        const canvas = one.shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const hasDarkInk = new Uint32Array(data.buffer).includes(0xff30231c);
        return {
          position: one.position,
          hasDarkInk,
          notice: one.shadowRoot.querySelector(".unfinished")?.textContent,
        };
      });
    }),
  );
  await page.pdf();
  const [dark, stepped, framed, endless] = await page.evaluate(() => window.printed);
  assert.deepEqual(dark, { position: 0, hasDarkInk: true, notice: undefined });
  assert.deepEqual(
    [stepped.position, stepped.notice, framed.position, framed.notice],
    [1e8, undefined, 9e7, undefined],
  );
  assert.ok(endless.notice.includes(`shows step ${endless.position.toLocaleString("en")}`));
  await page.locator("[data-theme=dark]").waitFor();
  assert.ok(await page.locator(".unfinished").isHidden());
  await page.emulateMedia({ media: "print" });
  await page.locator("[data-theme=dark]").waitFor({ state: "detached" });
  assert.ok(await page.locator(".unfinished").isVisible());
});

test("bad strings that were set before the script loaded are reported, and the rest works", async (t) => {
  const early = `<script>Object.assign(el, { strings: { nxt: "x" }, step: 3 })</script>`;
  const page = await open(t, `${widget(SMALL)}${early}<script src="sudoku-stepper.js"></script>`, {
    script: "",
  });
  assert.equal(await text(page, "counter"), "3 / 46");
  assert.match(await text(page, "error"), /"nxt"/);
  assert.deepEqual(await page.evaluate(() => [window.heard.length, window.el.error.code]), [
    1,
    "option",
  ]);
  await page.evaluate(() => (window.el.strings = { next: "On" }));
  await press(page, "On");
  assert.equal(await page.evaluate(() => window.el.error), null);
});

test("on a ground that the page shows through, what is written in the ground's colour stays solid", async (t) => {
  const page = await open(t, widget(`${SMALL} panels="code debug"`));
  await press(page, "Break on line 8");
  const labels = [
    page.getByRole("button", { name: "Next" }),
    page.getByRole("button", { pressed: true }),
  ];
  const grounds = {
    transparent: "255, 255, 255",
    "#fed": "255, 238, 221",
    "#0001": "255, 255, 255",
  };
  for (const [ground, colour] of Object.entries(grounds)) {
    await page.evaluate(
      (value) => window.el.style.setProperty("--sudoku-background", value),
      ground,
    );
    for (const label of labels) await eventually(() => styleOf(label, "color"), `rgb(${colour})`);
  }
});

test("it takes its room in a flex row, and lays its table out as a table", async (t) => {
  const page = await open(
    t,
    `<div style="display: flex">${widget()}</div><div style="display: flex; width: 400px">${widget()}<p style="flex: none; width: 100px"></p></div>`,
  );
  await allReady(page);
  const widths = await part(page, "widget").evaluateAll((all) => all.map((one) => one.offsetWidth));
  assert.deepEqual(widths, [720, 300]);
  assert.equal(await styleOf(page.locator("tr").first(), "display"), "table-row");
});
