import assert from "node:assert/strict";
import { test } from "node:test";
import { PUZZLES } from "../support/engine.js";
import {
  cell,
  open,
  openMenu,
  part,
  position,
  press,
  seek,
  set,
  shows,
  text,
  tonesIn,
} from "../support/page.js";
import { clipboard } from "../support/browser.js";

const small = (more = "") =>
  `<sudoku-stepper puzzle="${PUZZLES.backtrack}" ${more}></sudoku-stepper>`;
const playing = (page) => page.evaluate(() => window.el.playing);

test("the classic 9×9 plays to its solution, with the speed raised on the way", async (t) => {
  const page = await open(t, `<sudoku-stepper puzzle="${PUZZLES.classic}"></sudoku-stepper>`);
  await press(page, "Play");
  await page.waitForFunction(() => window.el.position > 0);
  await openMenu(page);
  await page.getByRole("slider", { name: "Speed" }).fill("11");
  assert.equal(await part(page, "caption").getAttribute("aria-live"), "off");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await shows(page, "counter", "87,827 / 87,827");
  assert.equal(await playing(page), false);
  assert.equal(await part(page, "caption").getAttribute("aria-live"), "polite");
  assert.equal(
    await page.evaluate(() => window.el.board.join("")),
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179",
  );
  assert.deepEqual([await tonesIn(page, 0, 0), await tonesIn(page, 0, 2)], [["ink"], ["lock"]]);
  assert.equal(await page.evaluate(() => window.heard.length), 1);
});

test("each event has its caption, line, values, text twin and colour", async (t) => {
  const page = await open(t, small());
  const steps = [
    [8, /Try 1 at \(2,2\)/, "for digit in range(1, 5):", "digit = 1", "1, on trial", "try"],
    [
      9,
      /already in row 2 at \(2,0\) and column 2 at \(1,2\)/,
      "if fits",
      "fits → False",
      "1, clashes",
      "clash",
    ],
    [11, /2 fits, so it is locked/, "= digit", "fits → True", "2, locked", "lock"],
    [22, /2 is erased from \(2,2\). Next up: 3/, "= 0", "col = 2", "empty", "backtrack"],
    [27, /returns to \(2,0\)/, "return False", "row = 2", "empty", "clash"],
  ];
  for (const [step, caption, code, values, twin, tone] of steps) {
    await seek(page, step);
    assert.match(await text(page, "caption"), caption);
    assert.ok((await text(page, "active-line")).includes(code));
    assert.ok((await text(page, "variables")).includes(values));
    assert.equal((await cell(page, 2, 2).textContent()).trim(), twin);
    assert.deepEqual(await tonesIn(page, 2, 2), [tone]);
  }
});

test("a step animates, unless motion is reduced", async (t) => {
  for (const [reducedMotion, moves] of [
    ["no-preference", true],
    ["reduce", false],
  ]) {
    const page = await open(t, small('step="10"'), { reducedMotion });
    const changed = await page.evaluate(async () => {
      const canvas = window.el.shadowRoot.querySelector("canvas");
      await new Promise((resolve) => new IntersectionObserver(resolve).observe(window.el));
      await new Promise((resolve) => setTimeout(resolve));
      let now = performance.now();
      performance.now = () => now;
      window.el.next();
      const first = canvas.toDataURL();
      now += 1000;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return first !== canvas.toDataURL();
    });
    assert.equal(changed, moves);
  }
});

test("keys: arrows, space, Home and End", async (t) => {
  const page = await open(t, small());
  await page.keyboard.press("Tab");
  for (const [key, expected] of [
    ["ArrowRight", 1],
    ["End", 46],
    ["ArrowLeft", 45],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await position(page), expected);
  }
  for (const expected of [true, false]) {
    await page.keyboard.press("Space");
    assert.equal(await playing(page), expected);
  }
});

test("switching language keeps the position, and the by-value listing explains its backtrack", async (t) => {
  const page = await open(t, small('strategy="candidates" step="24"'), {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("combobox", { name: "Language" }).selectOption("cpp");
  assert.equal(await position(page), 24);
  assert.match(await text(page, "caption"), /own copy of the board/);
  assert.match(await text(page, "active-line"), /solve\(board, row, col \+ 1\)/);
  await press(page, "Copy");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(await clipboard(page), /int main[^]*\{2, 0, 4, 3\}/);
});

test("the running line stays in view, and the page doesn't scroll", async (t) => {
  const style = "<style>::part(code) { max-height: 80px }</style>";
  const page = await open(t, `${small()}<p style="height: 3000px">`, { head: style });
  await page.evaluate(() => scrollTo(0, 600));
  for (const step of [21, 46, 22]) {
    await seek(page, step);
    const [box, line] = [
      await part(page, "code").boundingBox(),
      await part(page, "active-line").boundingBox(),
    ];
    assert.ok(line.y >= box.y && line.y + line.height <= box.y + box.height + 1);
    assert.equal(await page.evaluate(() => scrollY), 600);
  }
});

test("range, autoplay and loop show one passage", async (t) => {
  const page = await open(t, small('range="20-24" speed="60" autoplay loop'));
  const seen = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const positions = new Set();
        let ends = 0;
        window.el.addEventListener("sudoku-step", ({ detail }) => positions.add(detail.position));
        window.el.addEventListener("sudoku-end", () => ++ends === 3 && resolve([...positions]));
      }),
  );
  assert.deepEqual([Math.min(...seen), Math.max(...seen)], [20, 24]);
  await set(page, { autoplay: null });
  assert.equal(await playing(page), false);
  await seek(page, 3);
  assert.equal(await position(page), 20);
});

test("no solution is said at the end, and a full board is solved at once", async (t) => {
  const page = await open(
    t,
    '<sudoku-stepper puzzle="1......2..1..2.." speed="max" autoplay></sudoku-stepper>',
  );
  await shows(page, "caption", "This puzzle has no solution");
  await set(page, { puzzle: "1234341243212143" });
  await shows(page, "caption", "Solved");
  assert.equal(await position(page), 1);
});

test("a bad attribute is shown as text and reported, and the last good run stays", async (t) => {
  const page = await open(t, small('step="9"') + small());
  const cases = [
    ["puzzle", "12343412432121.k", "parse", /column 16/],
    ["strategy", "<img src=x>", "option", /Unknown strategy "<img src=x>"/],
  ];
  for (const [name, value, code, message] of cases) {
    const before = await page.evaluate((name) => window.el.getAttribute(name), name);
    await set(page, { [name]: value });
    assert.match(await part(page, "error").first().textContent(), message);
    assert.deepEqual(await page.evaluate(() => window.heard.splice(0).map(({ code }) => code)), [
      code,
    ]);
    assert.equal(await position(page), 9);
    assert.ok(await part(page, "error").last().isHidden());
    await set(page, { [name]: before });
    assert.ok(await part(page, "error").first().isHidden());
  }
});

test("clashing givens are marked and never searched", async (t) => {
  const page = await open(
    t,
    '<sudoku-stepper puzzle="1..1.2.........." autoplay></sudoku-stepper>',
  );
  assert.match(await text(page, "error"), /\(0,0\) and \(0,3\) both hold 1/);
  const tones = [await tonesIn(page, 0, 0), await tonesIn(page, 0, 3), await tonesIn(page, 1, 1)];
  assert.deepEqual(tones, [["clash"], ["clash"], ["ink"]]);
  await page.evaluate(() => window.el.next());
  assert.deepEqual([await position(page), await playing(page)], [0, false]);
});
