// Translations in Chromium: how one is chosen, and what it reaches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, visit } from "../support/browser.js";
import { PUZZLES } from "../support/engine.js";
import {
  HOME,
  allReady,
  open,
  part,
  position,
  press,
  runCode,
  set,
  shows,
  text,
  widget,
} from "../support/page.js";
import { mutate } from "../support/programs.js";

const scripts = (...files) => files.map((file) => `<script src="${file}.js"></script>`).join("");
const head = scripts("locales/es", "locales/zh");
const nextLabels = async (page) =>
  (await page.locator("button.primary").allTextContents()).map((label) => label.trim());
const speak = (page, lang) => page.evaluate((to) => (document.documentElement.lang = to), lang);

test("the nearest lang chooses, and `strings` has the last word", async (t) => {
  const inside = [
    widget(),
    widget('lang="en"'),
    widget('lang="fr"'),
    `<p lang="ZH-Hans-CN">${widget()}</p>`,
  ];
  const page = await open(t, `${widget()}<div lang="es-MX">${inside.join("")}</div>`, { head });
  await allReady(page);
  assert.deepEqual(await nextLabels(page), ["Next", "Seguir", "Next", "Next", "下一步"]);
  const fontLanguage = (one) => getComputedStyle(one).webkitLocale;
  assert.equal(await part(page, "caption").last().evaluate(fontLanguage), '"ZH-Hans-CN"');

  await page.evaluate(() => window.el.constructor.addLocale({ locale: "es-MX", next: "Sigue" }));
  await eventually(() => nextLabels(page), ["Next", "Sigue", "Next", "Next", "下一步"]);
  await page.evaluate(() => {
    window.el.constructor.strings = { next: "All" };
    document.querySelector("p sudoku-stepper").strings = { next: "Own" };
  });
  await eventually(() => nextLabels(page), ["All", "All", "All", "All", "Own"]);
  assert.match(await part(page, "caption").last().textContent(), /有两个空格/);
});

test("a translation loads before or after any build, as a script or a module", async (t) => {
  for (const order of [
    scripts("locales/es", "sudoku-stepper"),
    scripts("locales/es", "sudoku-stepper-core"),
    scripts("sudoku-stepper-core", "locales/es"),
    scripts("sudoku-stepper-core", "locales/es", "sudoku-stepper-code"),
    '<script type="module">import "./locales/es.js"; import "./index.js";</script>',
  ]) {
    const page = await open(t, widget('lang="es"'), { script: "", head: order });
    assert.match(await text(page, "caption"), /^Cada fila/, order);
  }
});

test("a change of lang keeps the place, and rewords a bug, a comment and an error", async (t) => {
  const page = await open(t, widget('bug="no-stop" step="16"'), { head });
  await shows(page, "bug", /Bug: no-stop/);
  await shows(page, "code", /# result ignored/);
  await speak(page, "es");
  await shows(page, "bug", /Fallo: no se detiene/);
  await shows(page, "code", /# se ignora/);
  assert.equal(await position(page), 16);

  await set(page, { bug: null, step: null, puzzle: "11..............", origin: "1" });
  await shows(page, "error", /Las pistas chocan: \(1,1\) y \(1,2\) tienen un 1 en la fila 1/);
  await speak(page, "zh");
  await shows(page, "error", /已知数有冲突：第 1 行的 \(1,1\)和\(1,2\) 都是 1/);
  await set(page, { puzzle: PUZZLES.backtrack, box: "2x3" });
  assert.match(await text(page, "error"), /^[^{]*2x3[^{]*4×4 的盘面[^{]*$/);
  await set(page, { box: null, speed: "fast" });
  await shows(page, "error", /speed 必须是/);
  await speak(page, "en");
  await shows(page, "error", /speed must be/);
});

test("a report on the reader's code is reworded where it stands", async (t) => {
  const page = await open(t, widget('mode="code" language="javascript"'), {
    head: head + scripts("sudoku-stepper-code"),
  });
  const broken = mutate("textbook.js", "digit <= 9", "digit < 9");
  await runCode(page, { code: broken });
  await shows(page, "report", /Not solved.*without writing 9/);
  await speak(page, "es");
  await shows(page, "report", /Sin resolver.*sin escribir el 9/);
  assert.doesNotMatch(await text(page, "report"), /[{}]|última edición/);
  assert.equal(await page.evaluate(() => window.el.code), broken);
});

test("embed.html takes lang, and speaks English for one that it lacks", async (t) => {
  for (const [lang, next, said] of [
    ["zh_CN", "下一步", "zh-CN"],
    ["es", "Seguir", "es"],
    ["fr", "Next", "en"],
  ]) {
    const page = await visit(t, `${HOME}embed.html?lang=${lang}`);
    await press(page, next);
    await shows(page, "counter", "2 / 7");
    assert.equal(await page.evaluate(() => document.documentElement.lang), said);
  }
});

test("Arabic runs right to left, and the board and the code don't", async (t) => {
  const figure = widget(`puzzle="${PUZZLES.backtrack}" step="5" panels="code stack why"`);
  const page = await open(t, `<div lang="ar" dir="rtl">${figure}</div>`);
  const sentence = "1 مرحبا بالعالم.";
  const keys = ["try", "why", "why.hint", "stack.hint", "stack.left"];
  await page.evaluate(
    (strings) => window.el.constructor.addLocale({ locale: "ar", ...strings }),
    Object.fromEntries(keys.map((key) => [key, sentence])),
  );
  await shows(page, "caption", sentence);

  const directionsOf = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all.map((one) => {
        const walker = document.createTreeWalker(one, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode())
          if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
        const leftOf = (node, at) => {
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + 1);
          return range.getBoundingClientRect().x;
        };
        const last = texts.at(-1);
        return leftOf(texts[0], 0) > leftOf(last, last.data.trimEnd().length - 1) ? "rtl" : "ltr";
      }),
    );
  for (const [selector, direction] of [
    ["[part=caption]", "rtl"],
    [".why .head b", "rtl"],
    [".why p", "rtl"],
    [".stack .head > span", "rtl"],
    [".call > .muted", "rtl"],
    ["[part~=line]", "ltr"],
  ])
    assert.deepEqual([...new Set(await directionsOf(selector))], [direction], selector);
  const lefts = await page
    .locator("table tr:last-child td")
    .evaluateAll((cells) => cells.map((one) => one.getBoundingClientRect().x));
  assert.ok(lefts[0] < lefts[3]);
});
