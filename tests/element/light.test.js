// What keeps a page light: widgets that sleep, and the core build.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { REGISTRY } from "../support/figure.js";
import { allReady, open, part, press, shows, text, tonesIn, widget } from "../support/page.js";

const CORE = "sudoku-stepper-core.js";
const FAR_BELOW = '<div style="height: 4000px"></div>';
const script = (file) => `<script src="${file}"></script>`;
const heightsIn = (page) =>
  page.locator("sudoku-stepper").evaluateAll((all) => all.map((one) => one.offsetHeight));

const FIGURES = [
  ...Object.keys(REGISTRY.lessons).map((lesson) => widget(`lesson="${lesson}"`)),
  widget(
    `puzzle="${PUZZLES.classic}" panels="code stack tree stats heat debug why" language="cpp"`,
  ),
  widget(`puzzle="${".".repeat(256)}" strategy="propagation" language="java"`),
  widget(
    `puzzle="${PUZZLES.classic}" panels=""`,
    '<sudoku-frame at="0">1<br>2<br>3<br>4<br>5<br>6</sudoku-frame>',
  ),
];

test("a widget that has never been near the screen has no listing or canvas, yet keeps its room", async (t) => {
  for (const width of [320, 500, 900]) {
    const page = await open(t, widget() + FAR_BELOW + FIGURES.join(""), {
      viewport: { width, height: 700 },
    });
    const asleep = await heightsIn(page);
    assert.deepEqual(
      [await page.locator("canvas").count(), await part(page, "line").count()],
      [1, 12],
    );
    await allReady(page);
    assert.deepEqual(await heightsIn(page), asleep, `${width} px`);
  }
});

test("a sleeping widget takes up the code and the frames that stand further down the page", async (t) => {
  const small = `puzzle="${PUZZLES.backtrack}"`;
  const page = await open(t, "", { script: "", wait: false });
  // The page is held open until the engine is in, so that only its end can make them look again.
  await page.evaluate(
    async ([start, rest]) => {
      document.write(start);
      while (!window.el) await new Promise((resolve) => setTimeout(resolve));
      await window.el.ready;
      const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
      document.write(rest);
      document.close();
      await parsed;
    },
    [
      `<!doctype html>${script("sudoku-stepper.js")}${widget()}${FAR_BELOW}
      ${widget(`${small} listing="mine" lines="call:1"`)}<p>${widget(small)}</p>`,
      `<p><sudoku-frame at="0">Stray</sudoku-frame></p><pre id="mine">${"go()\n".repeat(40)}</pre>`,
    ],
  );
  assert.equal(await page.locator("sudoku-stepper > sudoku-frame").count(), 1);
  const asleep = await heightsIn(page);
  await allReady(page);
  assert.deepEqual(await heightsIn(page), asleep);
});

test("reading a widget's members tells the truth and changes nothing, asleep or not", async (t) => {
  const small = widget(`puzzle="${PUZZLES.backtrack}" step="9"`);
  const page = await open(t, small + FAR_BELOW + small);
  const readings = await page.evaluate(async () => {
    const both = [...document.querySelectorAll("sudoku-stepper")];
    const told = [];
    addEventListener("sudoku-step", ({ detail }) => told.push(detail.position));
    const read = (one) => {
      const before = one.shadowRoot.innerHTML;
      const { position, length, board, playing, event, stats, frame, caption, error } = one;
      const values = [
        position,
        length,
        board[8],
        playing,
        event.kind,
        stats.locks,
        frame,
        caption.slice(0, 9),
        error,
      ];
      return [...values, before === one.shadowRoot.innerHTML, told.length];
    };
    const first = both.map(read);
    for (const one of both) one.step = 22;
    const second = both.map(read);
    await new Promise(requestAnimationFrame);
    return { first, second, told };
  });
  assert.deepEqual(readings, {
    first: Array(2).fill([9, 46, 1, false, "clash", 2, null, "1 clashes", null, true, 0]),
    second: Array(2).fill([22, 46, 1, false, "backtrack", 3, null, "Backtrack", null, true, 0]),
    told: [22],
  });
  assert.equal(await page.locator("canvas").count(), 1);
});

test("the core plays the plain figure, and names the file to load for the rest", async (t) => {
  const own = widget('puzzle="[[2,0,4,3],[3,4,1,2],[0,3,0,0],[0,2,3,4]]" strategy="mrv" step="16"');
  const page = await open(t, widget() + own + widget('panels="code tree"'), { script: CORE });
  await allReady(page);
  const [first, second, third] = await page.locator("sudoku-stepper").all();
  await press(first, "Next");
  assert.match(await text(first, "active-line"), /if fits/);
  assert.deepEqual(await tonesIn(page, 3, 2), ["clash"]);
  await shows(second, "caption", "Solved");
  await shows(third, "error", /no panel "tree".*load sudoku-stepper\.js/);

  await page.evaluate(() => (window.el.strings = { next: "Weiter", "race.start": "Los" }));
  await press(first, "Weiter");
  await assert.rejects(
    page.evaluate(() => (window.el.strings = { nxt: "x" })),
    /"nxt"/,
  );
});

test("with both builds on a page, in either order, all of the larger one works", async (t) => {
  for (const head of [
    script(CORE) + script("sudoku-stepper.js"),
    script("sudoku-stepper.js") + script(CORE),
  ]) {
    const page = await open(t, widget('lesson="race" step="154"'), { script: "", head });
    await shows(page, "chart", "68 tries");
    assert.deepEqual(await page.evaluate(() => window.heard), []);
  }
});

test("the larger build, loaded late, takes over the core's widgets where they stand", async (t) => {
  const tags = widget(`puzzle="${PUZZLES.backtrack}"`) + widget('lesson="why"');
  const page = await open(t, tags, { script: CORE });
  await page.evaluate(() => (customElements.get("sudoku-stepper").strings = { why: "Warum?" }));
  await page.evaluate(() => window.el.seek(22));
  await page.addScriptTag({ url: "sudoku-stepper.js" });
  const [first, second] = await page.locator("sudoku-stepper").all();
  await first.getByRole("combobox").selectOption("rust");
  await shows(first, "counter", "22 / 46");
  await shows(second, "why", "Warum?");
  assert.ok(await part(second, "error").isHidden());
  assert.deepEqual(await tonesIn(page, 2, 2), ["backtrack"]);
});
