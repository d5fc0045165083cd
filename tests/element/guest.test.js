import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import {
  SPY,
  allReady,
  open,
  part,
  position,
  press,
  seek,
  set,
  shows,
  text,
  tonesIn,
} from "../support/page.js";

const TAG = "<sudoku-stepper></sudoku-stepper>";

/** Waits for a stretch in which the page asks for no frame and no slice. */
const goesQuiet = (page) =>
  page.waitForFunction(
    () => {
      const wasQuiet = window.spy.seen === window.spy.ticks;
      window.spy.seen = window.spy.ticks;
      return wasQuiet;
    },
    null,
    { polling: 400 },
  );

test("twenty share one instance, start lazily, make no request and don't shift the layout", async (t) => {
  const tags = [
    TAG,
    `<sudoku-stepper puzzle="${PUZZLES.classic}" panels="code tree stats"></sudoku-stepper>`,
  ];
  const note = `<script>
    window.started = new Set();
    addEventListener("sudoku-step", ({ target }) => started.add(target));
    queueMicrotask(() => (window.before = [spy.memories.length, document.body.scrollHeight]));
  </script>`;
  const twice = '<script src="sudoku-stepper.js"></script>';
  const page = await open(t, tags.join("").repeat(10) + note, { head: twice + SPY });
  assert.ok((await page.evaluate(() => window.started.size)) <= 3);
  await allReady(page);
  const [before, after, requests] = await page.evaluate(() => [
    window.before,
    [window.spy.memories.length, document.body.scrollHeight],
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => !name.endsWith("sudoku-stepper.js")),
  ]);
  assert.deepEqual([after, requests], [[1, before[1]], []]);
});

test("nothing moves as captions and counters change", async (t) => {
  const variants = [
    { puzzle: PUZZLES.classic, panels: "code stack tree stats heat why debug" },
    { strategy: "candidates", language: "cpp" },
    { puzzle: PUZZLES.inkala, strategy: "propagation", language: null },
    { mode: "predict", strategy: null, panels: null },
    { mode: "race" },
    { mode: null, puzzle: null },
  ];
  for (const width of [320, 480, 680, 900]) {
    const page = await open(t, TAG, { viewport: { width, height: 900 } });
    for (const attributes of variants) {
      await set(page, attributes);
      const layouts = await page.evaluate(async () => {
        const seen = new Set();
        for (const step of [...Array(70).keys(), 5003, 33_000, 1e6]) {
          await window.el.seek(step);
          const tops = [...window.el.shadowRoot.querySelectorAll("button.primary, .speed, .panel")];
          const places = tops.map((one) => one.getBoundingClientRect()).map(({ x, y }) => [x, y]);
          seen.add(
            JSON.stringify([
              window.el.offsetHeight,
              document.documentElement.scrollWidth > innerWidth,
              places,
            ]),
          );
        }
        return [...seen];
      });
      assert.equal(
        layouts.length,
        1,
        `${width} ${JSON.stringify(attributes)}\n${layouts.join("\n")}`,
      );
      assert.match(layouts[0], /false/);
    }
  }
});

test("off screen or removed it does no work, and moved it keeps its place", async (t) => {
  const endless = `<sudoku-stepper puzzle="${".".repeat(81)}" find="all" speed="max" autoplay></sudoku-stepper>`;
  const page = await open(t, `${endless}<div style="height: 4000px"></div>`, { head: SPY });
  await page.waitForFunction(() => window.el.position > 1000);
  await page.evaluate(() => scrollTo(0, 3000));
  await goesQuiet(page);
  const parked = await position(page);
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction((at) => window.el.position > at, parked);

  await page.evaluate(() => (window.kept = window.el).remove());
  await goesQuiet(page);
  await page.evaluate(async () => {
    document.body.prepend(window.kept);
    window.el.pause();
    await window.el.seek(777);
    document.body.append(window.el);
  });
  assert.equal(await position(page), 777);
  await page.evaluate(() => window.el.remove());
  await page.evaluate(() => (document.body.prepend(window.kept), window.el.ready));
  assert.equal(await position(page), 777);
});

test("it takes keys only when focused, keeps them from the page, and lets the page scroll", async (t) => {
  const page = await open(
    t,
    `${TAG}<div style="height: 4000px"></div><script>keys = []; onkeydown = (e) => void keys.push(e.key)</script>`,
  );
  await page.keyboard.press("ArrowRight");
  assert.equal(await position(page), 0);
  await part(page, "board").click({ force: true });
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(
    [await position(page), await page.evaluate(() => window.keys)],
    [3, ["ArrowRight"]],
  );
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
});

test("it sizes itself after starting hidden, and is sharp at any pixel ratio", async (t) => {
  const page = await open(t, `<details style="width: 400px">${TAG}</details>`, {
    deviceScaleFactor: 2.5,
  });
  await page.evaluate(() => (document.querySelector("details").open = true));
  for (const width of [400, 800]) {
    await page.evaluate(
      (width) => (document.querySelector("details").style.width = `${width}px`),
      width,
    );
    await page.waitForFunction(() => {
      const canvas = window.el.shadowRoot.querySelector("canvas");
      return (
        canvas.width > 400 &&
        Math.abs(canvas.width - 2.5 * canvas.getBoundingClientRect().width) < 1
      );
    });
    const [board, code] = [
      await part(page, "board").boundingBox(),
      await part(page, "code").boundingBox(),
    ];
    assert.equal(code.x > board.x + board.width, width === 800);
    assert.deepEqual(await tonesIn(page, 0, 0), ["ink"]);
  }
});

test("the page's CSS doesn't break it, while its theme, properties and parts restyle it", async (t) => {
  const page = await open(t, TAG);
  const { height } = await part(page, "widget").boundingBox();
  await page.addStyleTag({
    content:
      "* { font: italic 40px/3 serif; letter-spacing: 9px; white-space: nowrap } button, canvas { display: none }",
  });
  assert.equal((await part(page, "widget").boundingBox()).height, height);

  await page.addStyleTag({ content: "body { color: oklch(0.95 0 0); background: #000 }" });
  await page.locator("[data-theme=dark]").waitFor();
  await set(page, { theme: "light" });
  await page.locator("[data-theme=light]").waitFor();

  await seek(page, 9);
  await page.addStyleTag({
    content:
      "sudoku-stepper { --sudoku-lock: rgb(0, 160, 0) } ::part(counter) { color: rgb(1, 2, 3) }",
  });
  await page.waitForFunction(() => {
    const canvas = window.el.shadowRoot.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff00a000);
  });
  assert.equal(
    await part(page, "counter").evaluate((one) => getComputedStyle(one).color),
    "rgb(1, 2, 3)",
  );
});

test("it works under a strict policy, and says what to add where wasm is blocked", async (t) => {
  const tag = `<sudoku-stepper puzzle="${PUZZLES.backtrack}" panels="code stats tree heat"></sudoku-stepper>`;
  const policy = (more) => ({
    "content-security-policy": `default-src 'none'; img-src data:; script-src 'self' ${more}`,
  });
  const allowed = await open(t, tag, { headers: policy("'wasm-unsafe-eval'") });
  await press(allowed, "Next");
  assert.equal(await text(allowed, "counter"), "1 / 46");
  assert.deepEqual(await tonesIn(allowed, 0, 1), ["try"]);

  const blocked = await open(t, tag, { headers: policy(""), expectErrors: true });
  await shows(blocked, "error", "add 'wasm-unsafe-eval' to its script-src");
  assert.deepEqual(await blocked.evaluate(() => window.heard.map(({ code }) => code)), ["init"]);
});
