// What a page that drives the element can rely on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import { open, part, press, seek, text, widget } from "../support/page.js";

const SMALL = `puzzle="${PUZZLES.backtrack}"`;

test("next counts from where a long move is going, and only arrivals are announced", async (t) => {
  const page = await open(t, widget(`puzzle="${PUZZLES.billion}"`));
  const heard = await page.evaluate(async () => {
    const positions = [];
    window.el.addEventListener("sudoku-step", ({ detail }) => positions.push(detail.position));
    window.el.step = 1e9;
    await window.el.next();
    return positions;
  });
  assert.deepEqual(heard, [1e9 + 1]);
});

test("a listener may move the widget, and the end is announced once, in order", async (t) => {
  const frames =
    '<sudoku-frame at="0">A</sudoku-frame><sudoku-frame at="Backtrack">B</sudoku-frame>';
  const framed = await open(t, widget(SMALL, frames));
  for (const step of [22, 30, 31]) await seek(framed, step);
  assert.deepEqual(await framed.evaluate(() => window.heard.map(({ position }) => position)), [22]);

  const page = await open(t, widget(SMALL));
  const heard = await page.evaluate(async () => {
    const all = [];
    window.el.addEventListener(
      "sudoku-step",
      ({ detail }) => detail.position < 46 && window.el.next(),
    );
    for (const type of ["sudoku-step", "sudoku-end"])
      addEventListener(type, ({ detail }) => all.push(detail.position));
    await window.el.next();
    return all;
  });
  assert.deepEqual(heard, [...Array.from({ length: 46 }, (_, at) => at + 1), 46]);
});

test("it can be driven before it is in the page, and after it has left", async (t) => {
  const page = await open(t, "");
  const readings = await page.evaluate(async (puzzle) => {
    const element = Object.assign(document.createElement("sudoku-stepper"), { puzzle });
    await element.seek(10);
    const before = [element.position, element.length];
    document.body.append(element);
    await element.ready;
    const within = element.position;
    element.speed = 0.5;
    element.play();
    element.remove();
    await null;
    const removed = [element.position, element.playing];
    element.pause();
    document.body.append(element);
    await element.ready;
    return [before, within, removed, element.playing];
  }, PUZZLES.backtrack);
  assert.deepEqual(readings, [[10, 46], 10, [10, false], false]);
});

test("the canvas has as many pixels as its box covers, wherever the box falls", async (t) => {
  for (const offset of [0.2, 0.5, 0.7]) {
    const page = await open(t, widget(`style="margin: ${offset}px; width: 700.5px"`));
    const [covered, backing] = await part(page, "board").evaluate(
      (canvas) =>
        new Promise((resolve) => {
          const report = ([
            {
              devicePixelContentBoxSize: [box],
            },
          ]) =>
            resolve([
              [box.inlineSize, box.blockSize],
              [canvas.width, canvas.height],
            ]);
          new ResizeObserver(report).observe(canvas, { box: "device-pixel-content-box" });
        }),
    );
    assert.deepEqual(backing, covered);
  }
});

test("a passed question shows its answer, and the score survives a removal", async (t) => {
  const page = await open(t, widget('mode="predict" step="2"'));
  await press(page, "Lock");
  await press(page, "Next");
  await page.evaluate(() => window.el.next());
  assert.match(await text(page, "caption"), /^Skipped\. The first empty cell is \(2,2\)/);
  await page.evaluate(async () => {
    const element = window.el;
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await page.evaluate(() => window.el.ready);
  assert.match(await text(page, "score"), /1 of/);
});
